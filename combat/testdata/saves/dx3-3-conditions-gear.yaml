system: dx3
combatants:
  - name: Ren
    at: 0
    side: pc
    initiative: 20
    body: 2
    max_hp: 50
    weapons: [{name: Pike, attack: 4, guard: 1, tags: [relic]}, {name: Board, attack: 0, guard: 3}]
    powers:
      - {name: Hone, timing: auto, target: self, grants: {attack: 6, guard: 5, only: relic}}
      - {name: Knuckle, timing: auto, target: self, grants: {attack: 20, only: hands}}
      - {name: Forge, timing: auto, then: [{who: self, creates: {name: Ray, attack: 3, tags: [relic]}}]}
      - {name: Claws, timing: auto, then: [{who: self, creates: {name: hands, attack: 9}}]}
      - {name: Rite, timing: major, skill: melee, attack: 1, requires: {weapon: relic}}
      - {name: Prey, timing: major, skill: melee, attack: 1, requires: {target: ailing}}
      - {name: Daze, timing: auto, range: sight, inflicts: [dazed]}
      - {name: Expose, timing: auto, range: sight, grants: {damage_taken: 4}}
      - {name: Swell, timing: auto, target: self, grants: {max_hp: 10}}
      - {name: Shrink, timing: auto, then: [{who: self, ends: Swell}]}
      - {name: Purge, timing: auto, range: sight, then: [{ends: all}]}
      - {name: Ward, timing: auto, target: self, reduce: 5, requires: {attack: powered}}
      - {name: Wince, timing: auto, target: self, reduce: 1, requires: {self: hit}}
      - {name: Slip, timing: reaction, skill: dodge, then: [{when: after, who: attacker, if: {self: dodged}, lose: 7}]}
      - {name: Mourn, timing: auto, range: sight, dice: 1, requires: {target: down}}
  - {name: Ogre, at: 0, initiative: 10, body: 2, max_hp: 60, armor: 2, powers: [{name: Maul, timing: major, skill: melee, attack: 5}]}
