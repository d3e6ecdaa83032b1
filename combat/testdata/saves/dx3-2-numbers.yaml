system: dx3
combatants:
  - {name: Aoi, side: pc, max_hp: 30}
  - {name: Imp, count: 2, max_hp: 10}
