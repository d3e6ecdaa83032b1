system: dx3
title: The Signal Box
combatants:
  - {name: Aoi, side: pc, initiative: 20, sense: 4, weapons: [{name: Pistol, attack: 6, range: 20}]}
  - {name: Golem, body: 2, max_hp: 30, armor: 3, initiative: 1}
  - {name: Lurker, at: 30, reserve: true, secret: true}
