system: dx3
combatants:
  - name: Ren
    at: 0
    side: pc
    initiative: 20
    body: 4
    mind: 2
    max_hp: 50
    weapons: [{name: Pike, attack: 4, guard: 3}, {name: Club, attack: 1}]
    armors: [{name: Mail, tags: [relic], equipped: false}]
    powers:
      - {name: Rite, timing: major, skill: melee, attack: 1, requires: {weapon: hands|Club}}
      - {name: Gleam, timing: auto, target: self, requires: {self: relic}, grants: {armor: 1}}
      - {name: Mirage, timing: auto, target: self, grants: {dice: 2, until: [scene, hurt]}}
      - {name: Root, timing: auto, target: self, grants: {dice: 1, until: [scene, move]}}
      - {name: Bleed, timing: auto, then: [{who: self, lose: 1}]}
      - {name: Stride, timing: auto, then: [{who: self, move: 5, unhindered: true}]}
      - {name: Rush, timing: auto, target: self, requires: {self: roamed}, grants: {armor: 1}}
      - {name: Fury, timing: auto, target: self, requires: {self: wounded}, grants: {armor: 1}}
      - {name: Study, timing: auto, target: self, requires: {self: -fighting}, grants: {armor: 1}}
      - {name: Poise, timing: auto, target: self, steady: true}
      - {name: Heave, timing: major, skill: melee, dice: -1, attack: LV*2, uses: LV/scene}
      - {name: Surge, timing: major, raises: 2}
      - {name: Swell, timing: auto, target: self, grants: {level: 2}}
      - {name: Blink, timing: auto, target: self, grants: {armor: 1}, uses: LV/scene}
      - {name: Again, timing: auto, target: self, uses: 1/scene, then: [{readies: true}]}
      - {name: Crush, timing: major, skill: melee, against: {guard: -3}}
      - {name: Fang, timing: auto, then: [{who: self, creates: {name: Tusk, attack: 2, guard: 9, inflicts: [dazed], hp_cost: 2, lose: 3}}]}
      - {name: Hone, timing: auto, target: self, grants: {attack: 10, only: Fang, while: Fang}}
      - {name: Drop, timing: auto, then: [{who: self, ends: Fang}]}
      - {name: Resolve, timing: constant, grants: {dice: 5, only: impulse}}
      - {name: Wall, timing: auto, target: self, despite: [no_guard]}
      - {name: Slip, timing: reaction, despite: [no_dodge]}
      - {name: Scales, timing: reaction, brace: 10}
      - {name: Hook, timing: auto, range: sight, then: [{pulls: true}]}
      - {name: Mark, timing: auto, range: sight, grants: {damage_taken: 4, until: hit}}
      - {name: Pin, timing: major, skill: melee, attack: 1, target: single, keeps_target: true}
      - {name: Spread, timing: major, overrides: {target: area-select}}
      - {name: Lob, timing: major, skill: rc, attack: 1, range: sight, not_close: true}
      - {name: Bend, timing: major, despite: [not_close]}
      - {name: Focus, timing: auto, target: self, grants: {dice: 3, only: [single, powered]}}
      - {name: "Form:Ox", timing: auto, target: self, requires: {self: -Form}, grants: {armor: 1, shake: auto}}
      - {name: "Form:Elk", timing: auto, target: self, requires: {self: -Form}, grants: {move: 1}}
      - {name: Haste, timing: minor, then: [{who: self, spare_minor: true}]}
      - {name: Freeze, timing: auto, range: sight, bonus: -9999}
  - name: Ogre
    at: 0
    initiative: 10
    body: 2
    guard: 5
    max_hp: 60
    powers: [{name: Doom, timing: major, skill: melee, attack: 5, no_dodge: true, no_guard: true, no_cover: true}]
  - {name: Mio, at: 0, side: pc, initiative: 2, body: 1, max_hp: 50}
  - {name: Imp, at: 30, initiative: 1, body: 1, max_hp: 9}
