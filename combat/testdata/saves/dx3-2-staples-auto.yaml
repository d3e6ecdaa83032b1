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
      - {name: Spines, timing: auto, level: 2, then: [{when: after, who: attacker, if: guarded, lose: LV*2, inflicts: [dazed]}]}
      - {name: Burden, timing: auto, range: sight, reduce: 999, then: [{when: after, who: self, lose: prevented}]}
      - {name: Mirror, timing: auto, level: 2, target: self, reduce: LV*10, then: [{when: after, who: attacker, lose: prevented}]}
      - {name: Rod, timing: auto, target: self, draws: true, then: [{grants: {armor: 10}}, {when: after, grants: {armor: 0, renews: true}}]}
      - {name: Trip, timing: auto, level: 2, range: sight, then: [{grants: {dice: -LV*3, only: [reaction]}}, {when: after, grants: {dice: 0, only: [reaction], renews: true}}]}
      - {name: Grudge, timing: auto, level: 2, target: self, then: [{when: damage, who: attacker, lose: LV*10}]}
      - {name: Surge, timing: auto, target: self, extra_turn: true, hp_cost: 10}
      - {name: Mist, timing: auto, target: self, reduce: 999}
      - {name: Goad, timing: auto, level: 2, range: sight, attack: (LV+1)D10}
      - {name: Opening, timing: auto, target: self, extra_turn: true}
      - {name: Blunt, timing: auto, level: 2, range: sight, attack: -LV*3}
      - {name: Snare, timing: auto, range: sight, then: [{grants: {score: -999, guard: -999}}, {when: after, grants: {score: 0, guard: 0, renews: true}}]}
      - {name: Overload, timing: auto, target: self, attack: 5, then: [{when: after, destroys: weapon}]}
      - {name: Interpose, timing: auto, cover: free}
      - {name: Frenzy, timing: auto, level: 2, target: self, then: [{when: damage, who: self, grants: {dice: LV*2, only: [beast]}}]}
      - {name: Maul, timing: major, skill: melee, attack: 1, tags: [beast]}
      - {name: Nudge, timing: auto, range: sight, bonus: 10}
      - {name: Bulwark, timing: auto, target: self, guard: 4D10}
      - {name: Soften, timing: auto, level: 2, range: sight, attack: -LV*3}
      - {name: Intercept, timing: auto, range: 20, cancels: true, then: [{who: self, acted: true}]}
      - {name: Ward, timing: auto, range: sight, reduce: 6}
      - {name: Canopy, timing: auto, overrides: {target: area-select}}
      - {name: Divert, timing: auto, target: self, cost: 3, note: move the last power to a new target}
      - {name: Bless, timing: major, grants: {dice: 2}}
      - {name: Doom, timing: auto, range: sight, bonus: -999, note: costs a Titus}
      - {name: Muse, timing: auto, range: sight, grants: {dice: 5, critical: -1, critical_floor: 5, until: check}}
      - {name: Unleash, timing: auto, target: self, inflicts: [berserk], note: seven more powers and the highest erosion rolls}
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
