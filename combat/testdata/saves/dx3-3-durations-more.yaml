system: dx3
combatants:
  - name: Wren
    side: pc
    initiative: 20
    body: 3
    sense: 2
    mind: 2
    max_hp: 60
    lois: 3
    weapons: [{name: Pike, attack: 2}]
    powers:
      - {name: Knack, timing: auto, critical: -3, critical_floor: 8}
      - {name: Trance, timing: minor, target: self, critical: 8}
      - {name: Cheer, timing: setup, target: self, critical_floor: 9, grants: {critical: -4, until: round}}
      - {name: Habit, timing: constant, skill: will, critical: -3, critical_floor: 9}
      - {name: Snare, timing: major, skill: rc, attack: 1, no_guard: true, ignore_armor: true, inflicts: [rigor],
         bands: {80: {no_guard: false, inflicts: []}, 120: {attack: 2}}}
      - {name: Jeer, timing: major, skill: rc, attack: 1, inflicts: ["hatred:moss"]}
  - {name: Bat, at: 0, initiative: 10, max_hp: 50, armor: 4, body: 2, statuses: [flying],
     powers: [{name: Shriek, timing: major, check: 6dx7, attack: 1}]}
  - {name: Moss, side: pc, at: 0, initiative: 1, body: 2, max_hp: 30, hp: 12, erosion: 40}
