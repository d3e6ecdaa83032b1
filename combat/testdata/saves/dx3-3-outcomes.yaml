system: dx3
combatants:
  - name: Lynx
    side: pc
    at: 0
    initiative: 20
    body: 4
    mind: 3
    max_hp: 40
    hp: 10
    erosion: 30
    weapons: [{name: Pike, attack: 0}]
    powers:
      - {name: Sip, timing: major, attack: 0, target: 3, then: [{when: damage, who: self, heal: dealt/2}]}
      - {name: Echo, timing: major, attack: 0, target: 3, then: [{when: hit, lose: dealt}]}
      - {name: Toll, timing: major, attack: 0, target: 3, then: [{when: after, who: self, erode: dealt+1}]}
      - {name: Glare, timing: major, attack: 0, then: [{inflicts: [berserk]}]}
      - {name: Numb, timing: major, attack: 0, target: 3, then: [{when: hit, inflicts: [rigor]}, {when: damage, acted: true}]}
      - {name: Pry, timing: major, attack: 0, target: 3, then: [{when: hit, if: guarded, damage: 7}, {when: hit, if: dazed, lose: 1}]}
      - {name: Spite, timing: major, hp_cost: 4, attack: 0, then: [{when: hit, lose: hp}]}
      - {name: Rend, timing: major, attack: 0, then: [{when: hit, destroys: armor}, {when: after, who: self, destroys: weapon}]}
      - {name: Surge, timing: major, attack: 0, target: 3, then: [{when: hit, grants: {armor: 1, self: true}}]}
      - {name: Gamble, timing: major, attack: 0, target: 3, hp_cost: 1D10, then: [{when: hit, lose: 1D10}, {when: hit, who: self, heal: 2D10}]}
      - {name: Lob, timing: major, attack: 0, range: mind*2, not_close: true}
      - {name: Bleed, timing: auto, hp_cost: 9, uses: [1/turn, 2/scene], then: [{who: self, erode: 1}]}
      - {name: Venom, timing: minor, level: 2, then: [{inflicts: ["taint:LV+mind"]}]}
      - {name: Rinse, timing: auto, then: [{cures: all}]}
      - {name: Soothe, timing: auto, then: [{inflicts: [-berserk]}]}
      - {name: Claws, timing: auto, then: [{who: self, creates: {name: hands, attack: body+1}}]}
      - {name: Shell, timing: auto, then: [{who: self, creates: {name: Husk, armor: hp, initiative: -2, until: round}}]}
      - {name: Call, timing: auto, level: 2, then: [{who: self, summons: {name: Cub, max_hp: LV*5+body}}]}
      - {name: Slip, timing: minor, then: [{who: self, move: 6, unhindered: true}]}
      - {name: Step, timing: minor, then: [{who: self, move: combat}]}
  - name: Toad
    at: 0
    initiative: 9
    max_hp: 50
    armor: 2
    armors: [{name: Hide, armor: 3, dodge: -1}]
    body: 2
    weapons: [{name: Tongue, attack: 0}]
    powers:
      - {name: Warts, timing: auto, target: self, reduce: 10, then: [{when: hit, who: attacker, lose: prevented}]}
      - {name: Snap, timing: reaction, guard: 1, then: [{when: hit, who: attacker, destroys: weapon}]}
  - {name: Newt, at: 0, initiative: 5, max_hp: 50, body: 1}
  - {name: Eft, at: 0, initiative: 4, max_hp: 50, body: 1}
