system: dx3
combatants:
  - name: Rin
    side: pc
    initiative: 12
    body: 2
    erosion: 110
    lois: [Mother, Sho, Cat]
    powers: [{name: Calm, timing: auto, dice: 2, cost: 3}]
  - {name: Jun, side: pc, body: 1, erosion: 120, lois: 2}
  - {name: Boss, e_lois: 2}
