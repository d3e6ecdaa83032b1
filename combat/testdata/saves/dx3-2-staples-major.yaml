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
      - {name: Rattle, timing: major, skill: melee, inflicts: [dazed], inflicts_on: damage}
      - {name: Flash, timing: major, attack: 0, inflicts: [dazed]}
      - {name: Sinew, timing: major, skill: melee, attack: body*2}
      - {name: Bolt, timing: major, level: 2, skill: rc, attack: LV*3, range: sight, not_close: true}
      - {name: Stun, timing: major, attack: 0, then: [{when: damage, acted: true}]}
      - {name: Tithe, timing: major, level: 2, heal: (LV)D10+body, hp_cost: 5}
      - {name: Fumes, timing: major, level: 2, skill: ranged, target: area, inflicts: [taint:LV]}
      - {name: Sip, timing: major, skill: melee, then: [{when: damage, who: self, heal: dealt/2}]}
      - {name: Spark, timing: major, level: 2, skill: melee, attack: LV}
      - {name: Tinder, timing: major, skill: melee, dice: 1}
      - {name: Blaze, timing: major, level: 2, combine: [Spark, Tinder], attack: LV}
      - {name: Blindside, timing: major, attack: 0, no_dodge: true, no_guard: true}
      - {name: Whet, timing: major, level: 2, grants: {attack: LV*3, until: round}}
      - {name: Gulp, timing: major, attack: 0, then: [{when: damage, who: self, heal: dealt}]}
      - {name: Bleed, timing: major, level: 2, attack: LV*2, hp_cost: 3, tags: [blood]}
      - {name: Net, timing: major, skill: ranged, target: area-select, range: close, inflicts: [rigor]}
      - {name: Rust, timing: major, attack: 0, then: [{when: damage, destroys: armor}]}
      - {name: Insight, timing: major, attack: mind}
      - {name: Charm, timing: major, level: 2, skill: negotiation, bonus: LV*2}
      - {name: Needle, timing: major, skill: melee, dice: -1, ignore_armor: true}
      - {name: Spring, timing: major, level: 2, heal: 20, overrides: {target: LV+1}}
      - {name: Balm, timing: major, target: single, heal: 1}
      - {name: Glare, timing: major, level: 2, skill: ranged, grants: {dice: -(LV+1), until: round}}
      - {name: Shatter, timing: major, level: 2, skill: melee, attack: LV*4, then: [{when: after, who: self, destroys: weapon}]}
      - {name: Feint, timing: major, level: 2, attack: 0, then: [{when: use, grants: {dice: -LV, only: [dodge]}}, {when: after, grants: {dice: 0, only: [dodge], renews: true}}]}
      - {name: Weld, timing: major, target: self, then: [{creates: {name: Gunblade, attack: 5+3, guard: 2}}]}
      - {name: Brawn, timing: major, skill: body, critical: -1, critical_floor: 9}
      - {name: Web, timing: major, skill: ranged, target: area, inflicts: [rigor]}
      - {name: Advise, timing: major, level: 2, grants: {dice: LV+1, until: major}}
      - {name: Feast, timing: major, attack: 0, then: [{when: damage, who: self, heal: 20}]}
      - {name: Focus, timing: major, level: 2, dice: LV}
      - {name: Fork, timing: major, skill: ranged, overrides: {target: 2}}
      - {name: Aim, timing: major, skill: ranged, target: single, attack: 1}
      - {name: Breaker, timing: major, level: 2, attack: 0, target: 2, range: sight, then: [{when: hit, if: guarded, damage: LV*5}]}
      - {name: Pact, timing: major, level: 2, attack: LV*3, hp_cost: -3}
      - {name: Gash, timing: major, attack: 1, hp_cost: 3}
      - {name: Hush, timing: major, attack: 0, then: [{when: use, inflicts: [pressure]}, {when: after, cures: [pressure]}]}
      - {name: Keen, timing: major, attack: sense, hp_cost: 4}
      - {name: Jinx, timing: major, attack: 0, grants: {critical: 1, until: check}}
      - {name: Snipe, timing: major, level: 2, skill: ranged, attack: LV*3, not_close: true}
      - {name: Vein, timing: major, level: 2, attack: LV, hp_cost: 0}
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
