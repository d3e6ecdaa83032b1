system: dx3
combatants:
  - name: Ren
    at: 0
    side: pc
    initiative: 20
    body: 4
    mind: 2
    max_hp: 50
    weapons: [{name: Pike, attack: 4}, {name: Club, attack: 1}]
    powers:
      - {name: Whet, timing: auto, then: [{who: self, choose: weapon, grants: {attack: 6}}]}
      - {name: Knack, timing: auto, then: [{who: self, choose: stat, for_good: true, grants: {dice: 3}}]}
      - {name: Rinse, timing: auto, despite: [pressure], then: [{who: self, choose: status, up_to: 2, cures: [dazed, rigor, pressure]}]}
      - {name: Spark, timing: auto, target: self, grants: {armor: 1}, uses: 1/scene}
      - {name: Refill, timing: auto, then: [{who: self, choose: power}]}
      - {name: Funnel, timing: auto, target: single, range: sight, requires: {attack: area}, then: [{choose: target}]}
  - {name: Mio, at: 0, side: pc, initiative: 1, body: 1, max_hp: 50}
  - {name: Ogre, at: 0, initiative: 10, body: 2, max_hp: 60, powers: [{name: Sweep, timing: major, skill: melee, attack: 5, target: area-select}]}
