system: dx3
combatants:
  - name: Ace
    side: pc
    at: 0
    initiative: 20
    max_hp: 50
    body: 3
    sense: 2
    mind: 4
    social: 1
    weapons: [{name: Sword, skill: melee, attack: 5, guard: 2}, {name: Gun, skill: ranged, attack: 3, range: 30}]
    powers:
      - {name: Thrall, timing: setup, then: [{who: self, summons: {name: Wisp, max_hp: 10}}]}
      - {name: Beckon, timing: initiative, range: sight, then: [{move: combat, unhindered: true}]}
      - {name: Anthem, timing: initiative, level: 2, target: scene-select, range: sight, grants: {score: LV*3, only: [major], until: round}, then: [{erode: 2}]}
      - {name: Soothe, timing: initiative, target: scene-select, range: sight, then: [{cures: [berserk]}, {who: self, inflicts: [berserk]}]}
      - {name: Chorus, timing: initiative, level: 2, target: scene-select, range: sight, grants: {score: LV*3, only: [major], until: round}, then: [{erode: 2}]}
      - {name: Haste, timing: initiative, level: 2, target: self, extra_turn: true, uses: [1/round, LV/scenario]}
  - {name: Pal, side: pc, at: 0, initiative: 5, max_hp: 50, body: 2}
  - name: Foe
    at: 0
    initiative: 10
    max_hp: 100
    body: 8
    powers:
      - {name: Blast, timing: major, attack: 0, target: area-select}
      - {name: Drill, timing: major, attack: 0, ignore_armor: true}
      - {name: Brace, timing: reaction, guard: 3}
      - {name: Shell, timing: auto, reduce: 3}
  - {name: Far, at: 20, initiative: 2, max_hp: 100}
