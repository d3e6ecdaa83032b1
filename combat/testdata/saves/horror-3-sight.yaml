# A wall along x = 0 has a gate from y = 0 to y = 2. The sentry hears nothing, so no contest gets in the way.
system: horror
terrain:
  - {wall: [[0, -40], [0, 0]]}
  - {door: [[0, 0], [0, 2]], name: Gate}
  - {wall: [[0, 2], [0, 40]]}
  - {cover: [-20, 1], radius: 2, name: Reeds}
  - {cover: [30, 20], radius: 2}
combatants:
  - name: Wren
    side: pc
    at: [-10, 1]
    skills: {stealth: 2, firearms: 2, investigation: 1}
    weapons: [{name: Bow, damage: 2, range: 40}, {name: Dirk, damage: 1}]
    powers: [{name: Dart, dice: 5, range: 20}, {name: Flare, dice: 5, radius: 4}]
  - {name: Sentry, at: [10, 1], health: 20, skills: {stealth: 1, investigation: 1}, statuses: [deaf]}
