system: dx3
combatants:
  - name: Rin
    side: pc
    initiative: 12
    body: 3
    erosion: 32
    lois: 3
    powers:
      - {name: Surge, timing: auto, dice: 1, cost: 1d10+2}
      - {name: Seep, timing: auto, then: [{who: self, erode: 1d10}]}
  - {name: Kei, side: pc, initiative: 3, max_hp: 30, erosion: 80}
  - {name: Boss, body: 1, e_lois: 2}
