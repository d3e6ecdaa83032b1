system: dx3
combatants:
  - name: Ren
    at: 0
    side: pc
    initiative: 20
    body: 2
    max_hp: 50
    weapons: [{name: Pike, attack: 4}]
    powers:
      - {name: Jab, timing: major, skill: melee, attack: 1, requires: {weapon: hands}}
      - {name: Forge, timing: minor, tags: [light], then: [{who: self, creates: {name: Ray, attack: 3}}]}
      - {name: Shine, timing: major, skill: melee, attack: 1, requires: {weapon: light}}
      - {name: Skewer, timing: major, skill: melee, attack: 0, then: [{when: hit, if: {weapon: Pike}, inflicts: [rigor], lose: 7}]}
      - {name: Twist, timing: auto, target: self, attack: 2, requires: {weapon: Pike, attacker: -other}}
      - {name: Mow, timing: major, skill: melee, attack: 1, requires: {target: troop}}
      - {name: Cheer, timing: auto, range: sight, dice: 1, requires: {target: ally}}
      - {name: Parry, timing: auto, target: self, reduce: 5, requires: {attacker: dazed}}
      - {name: Spark, timing: auto, target: self, dice: 1, uses: 1/scene}
      - {name: Rekindle, timing: auto, then: [{who: self, restores: Spark}]}
      - {name: Cage, timing: auto, then: [{who: self, blockade: true}]}
  - {name: Ogre, at: 0, initiative: 10, body: 2, max_hp: 60}
  - {name: Mob, at: 0, initiative: 1, body: 1, max_hp: 30, troop: true}
