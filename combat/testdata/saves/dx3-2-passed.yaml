system: dx3
combatants:
  - {name: Wren, side: pc, max_hp: 30, erosion: 30}
scenes:
  - {title: Fish market, combatants: [{name: Gull, max_hp: 5}]}
  - Quay
  - {title: Bridge, combatants: [{name: Ox, max_hp: 30}]}
