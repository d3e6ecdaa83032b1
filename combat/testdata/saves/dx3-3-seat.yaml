system: dx3
combatants:
  - {name: Wren, side: pc, initiative: 20, max_hp: 30, statuses: ["taint:1"]}
  - {name: Shade, initiative: 10, max_hp: 9, secret: true}
