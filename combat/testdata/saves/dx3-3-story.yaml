system: dx3
title: The ferry
combatants:
  - {name: Wren, side: pc, max_hp: 30, erosion: 40, lois: 2, social: 2}
  - {name: Pilot, side: ally, max_hp: 20}
leads:
  - {title: The ferry, skills: ["info:rumor"], required: true, tiers: {6: It sails empty., 9: It never docks.}}
  - {title: The pilot, skills: ["info:police"], scene: Deck, after: "The ferry:9", tiers: {8: He has no papers.}}
scenes:
  - {title: Quay, chapter: opening, with: [Wren, Pilot]}
  - {title: Deck, chapter: middle, with: all}
  - {title: Ashore, chapter: backtrack, with: none}
