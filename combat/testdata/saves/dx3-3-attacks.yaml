system: dx3
combatants:
  - name: Boss
    at: 0
    initiative: 20
    sense: 4
    max_hp: 80
    weapons: [{name: Gun, skill: ranged, attack: 3, range: 20}, {name: Mortar, skill: ranged, range: 99, not_close: true}]
    powers:
      - {name: Heavy, timing: major, skill: ranged, attack: 3}
      - {name: Blast, timing: major, skill: rc, attack: 0, target: area, range: sight}
      - {name: Pick, timing: major, skill: rc, attack: 0, target: area-select, range: sight}
      - {name: Twin, timing: major, skill: rc, attack: 0, target: 2, range: sight}
      - {name: Storm, timing: major, skill: rc, attack: 0, target: scene, range: sight}
  - {name: Aya, side: pc, at: 10, max_hp: 50, armor: 3, weapons: [{name: Stick, guard: 2}, {name: Pan, guard: 1}]}
  - {name: Tank, side: pc, at: 10, max_hp: 90, armor: 5, weapons: [{name: Wall, guard: 4}]}
  - {name: Far, side: pc, at: 30, body: 1}
  - {name: Mob, count: 2, at: 40, evasion: 9, troop: true}
