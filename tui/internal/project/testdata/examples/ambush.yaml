system: dx3
title: The ambush
combatants:
  - {name: Aoi, side: pc, sense: 5, erosion: 64, lois: 4, skills: {ranged: 4}, weapons: [{name: Pistol, attack: 9, range: 20}]}
  - {name: Golem, body: 3, max_hp: 20}
