# A shed from 10,0 to 20,10 with a door in its west wall, and a fence on its own. Ida's speed is 9.
system: horror
options: {sight: told}
terrain:
  - {wall: [[10, 4], [10, 0], [20, 0], [20, 10], [10, 10], [10, 6]]}
  - {door: [[10, 4], [10, 6]], name: Shed}
  - {wall: [[0, -20], [0, -7]], name: Fence}
combatants:
  - {name: Ida, side: pc, at: [7, 1], strength: 2}
  - {name: Rat, at: [13, 1]}
