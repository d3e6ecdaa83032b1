system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 14, max_hp: 26, erosion: 96}
  - {name: Kai, side: pc, initiative: 9, max_hp: 30, erosion: 104, lois: 4}
  - {name: Mei, side: pc, initiative: 7, max_hp: 24, erosion: 80}
  - {name: Gus, side: pc, initiative: 2, max_hp: 40, erosion: 88, armor: 5}
  - name: Boss
    initiative: 10
    max_hp: 70
    armor: 2
    powers:
      - {name: Gale, timing: major, check: 8dx8+2, attack: 14, target: area-select, range: sight, inflicts: [dazed]}
      - {name: Again, timing: auto, revive: 20, uses: 1/scenario}
  - {name: Imp, count: 2, at: 20, initiative: 5, max_hp: 9, evasion: 8}
