system: dx3
combatants:
  - {name: Mio, side: pc, initiative: 12, body: 1}
  - {name: Ren, side: pc, initiative: 8}
  - {name: Crow, count: 2, max_hp: 10, initiative: 1}
