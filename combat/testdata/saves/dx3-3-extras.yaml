system: dx3
combatants:
  - name: Wren
    side: pc
    initiative: 20
    body: 4
    mind: 3
    max_hp: 40
    erosion: 30
    lois: 3
    weapons: [{name: Sabre, attack: 2, guard: 1}]
    armors: [{name: Coat, armor: 1}, {name: Vest, armor: 3, equipped: false, note: too warm}]
    powers:
      - name: Finale
        timing: major
        attack: 1
        target: 2
        then:
          - {when: damage, who: self, heal: dealt}
          - {when: hit, damage: 1D10}
          - {when: hit, erode: 1D10}
          - {when: hit, who: self, grants: {attack: 1D10, ignore_armor: true, no_guard: true, no_dodge: true}}
          - {when: after, who: self, creates: {name: Dart, skill: ranged, accuracy: 1, attack: 2, range: 10, not_close: true, for: 2}}
          - {when: after, who: self, creates: {name: Veil, armor: 1, dodge: 1}}
          - {when: after, who: self, summons: {name: Moth, max_hp: 4}}
          - {when: after, who: self, revive: 1}
          - {when: after, who: self, extra_turn: true}
      - {name: Swoop, timing: major, attack: 1, then: [{when: after, who: self, move: full, unhindered: true}]}
      - {name: Talons, timing: auto, then: [{who: self, creates: {name: hands, attack: 3}}]}
      - {name: Snap, timing: major, attack: 0, then: [{when: after, who: self, destroys: weapon}]}
      - {name: Drain, timing: auto, hp_cost: 50, then: [{who: self, erode: 1}]}
      - {name: Divide, timing: auto, then: [{who: self, heal: 4/(mind-3)}]}
      - {name: Luck, timing: auto, critical_die: true}
      - {name: Rally, timing: major, target: single, dice: 1, grants: {dice: 1}}
      - {name: Ripen, timing: [auto, reaction, major], bands: {100: {cancels: true, counter: true, critical_die: true, draws: true, hp_cost: 1, not_close: true, overrides: {range: 5}, then: [{heal: 1}]}}}
  - name: Ox
    initiative: 9
    body: 3
    max_hp: 60
    alias: Shadow
    at: 0
    powers:
      - {name: Hide, timing: reaction, guard: 2, tags: [beast]}
      - {name: Gore, timing: reaction, counter: true, attack: 1}
      - {name: Bristle, timing: auto, target: self, reduce: 3, then: [{when: hit, who: attacker, lose: prevented}]}
  - {name: Rat, count: 2, alias: Shape, initiative: 1, body: 1, max_hp: 40, at: 6, powers: [{name: Taunt, timing: auto, draws: true}]}
  - {name: Guest, side: pc, initiative: 0, at: -5, usual: "8dx+4@8, attack 12, cost 5, range 10, targets 2, dodge 3dx"}
