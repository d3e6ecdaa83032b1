system: dx3
combatants:
  - name: Rin
    side: pc
    initiative: 12
    body: 2
    max_hp: 40
    erosion: 100
    lois: [Mother, Sho, Cat]
    s_lois: Cat
    weapons: [{name: Gun, skill: ranged, range: 20}]
    powers: [{name: Flash, timing: auto, target: self, dice: 1, uses: 1/scenario}]
  - {name: Jun, side: pc, body: 1, erosion: 100, lois: 2}
  - {name: Boss, max_hp: 100, initiative: 1}
