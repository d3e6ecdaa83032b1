system: dx3
combatants:
  - {name: Rin, side: pc, body: 1, erosion: 90, lois: [Mother, Cat], s_lois: Cat}
  - {name: Jun, side: pc, body: 1, erosion: 150}
  - {name: Boss, e_lois: 2, d_lois: 1}
