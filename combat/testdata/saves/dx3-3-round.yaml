system: dx3
combatants:
  - {name: Wolf, at: 30, initiative: 9, body: 3}
  - {name: Aya, side: pc, initiative: 9, erosion: 50, body: 2, powers: [{name: Quick, timing: setup, grants: {initiative: 4, until: round}, cost: 2}, {name: Shrug, timing: cleanup, heal: 3}]}
  - {name: Ben, side: pc, initiative: 9, weapons: [{name: Axe}, {name: Bow, range: 40, equipped: false}]}
  - {name: Cho, side: pc, body: 3, sense: 2, mind: 4, powers: [{name: Flash, timing: auto, grants: {armor: 1}}]}
  - {name: Late, side: pc, reserve: true, erosion: 30}
