# A study from 10,-5 to 20,5. Its west wall has a window and a locked door, and its north wall a secret one.
system: horror
terrain:
  - {wall: [[10, -5], [20, -5], [20, 5], [10, 5], [10, -5]]}
  - {window: [[10, -1], [10, 1]], name: Pane}
  - {door: [[10, 2], [10, 4]], name: Oak, locked: true}
  - {door: [[14, 5], [16, 5]], name: Panel, secret: true}
combatants:
  - {name: Ida, side: pc, at: [7, 0], weapons: [{name: Gun, range: 20, damage: 2}], skills: {firearms: 2}}
  - {name: Rat, at: [13, 0]}
