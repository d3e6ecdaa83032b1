system: dx3
combatants:
  - name: Aya
    side: pc
    initiative: 9
    body: 3
    erosion: 50
    skills: {melee: 2}
    weapons: [{name: Gun, skill: ranged, range: 30}, {name: Sword, skill: melee, accuracy: -1, attack: 7}]
    powers:
      - {name: Cut, timing: major, skill: melee, level: 2, dice: LV, attack: LV*2, cost: 2}
      - {name: Sweep, timing: major, skill: melee, bonus: 1, target: area, cost: 1, bands: {80: {bonus: 3}, 120: {bonus: 5}}}
      - {name: Both, combine: [Cut, Sweep], cost: 1}
      - {name: Shot, timing: major, skill: ranged, attack: 1}
      - {name: Stance, timing: minor, grants: {dice: 2, until: major}}
      - {name: Limit, timing: major, needs: 100, uses: 1/scene, attack: 1}
      - {name: Venom, timing: major, inflicts: [taint:2], inflicts_on: damage, ignore_armor: true, no_dodge: true}
      - {name: Mend, timing: major, heal: 1D10+2, range: sight}
      - {name: Wings, timing: minor, grants: flying}
  - name: Boss
    at: 0
    initiative: 5
    max_hp: 60
    armor: 50
    erosion: 160
    powers:
      - {name: Ray, timing: major, check: 5dx7+6, attack: 20, range: sight}
      - {name: Haste, timing: initiative, extra_turn: true, uses: 1/round}
      - {name: Again, timing: auto, revive: 25, uses: 1/scenario}
      - {name: Skin, timing: constant, grants: {initiative: 1}}
  - name: Ben
    side: pc
    body: 1
    initiative: 0
    powers:
      - {name: Shield, timing: auto, reduce: 1D10+3, range: sight, cost: 2}
      - {name: Leap, timing: auto, cover: free, guard: 6}
      - {name: Parry, timing: reaction, skill: melee, dice: 4, cost: 3}
