system: dx3
combatants:
  - name: Aya
    side: pc
    initiative: 9
    body: 4
    erosion: 58
    lois: [Mother, Ben]
    powers: [{name: Ward, timing: auto, grants: {armor: 2}}, {name: Cut, timing: major, skill: melee, attack: 5, cost: 4}]
  - {name: Wolf, at: 0, initiative: 5, body: 2, max_hp: 20, erosion: 100}
  - {name: Rat, at: 0, initiative: 1, max_hp: 5}
  - {name: Card, side: pc, at: 30, erosion: 120}
