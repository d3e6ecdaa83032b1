system: dx3
combatants:
  - name: Ibis
    side: pc
    at: 0
    initiative: 20
    body: 2
    sense: 2
    social: 2
    max_hp: 30
    weapons: [{name: Bill, attack: 0}, {name: Sling, skill: ranged, range: 20}]
    powers:
      - {name: Flare, timing: major, skill: melee, tags: [fire], attack: 0}
      - {name: Pile, timing: auto, grants: {dice: 1}}
      - {name: Fresh, timing: auto, grants: {dice: 2, renews: true}}
      - {name: Swell, timing: auto, grants: {max_hp: 10, until: round}}
      - {name: Keen, timing: auto, grants: {critical: -5, critical_floor: 7}}
      - {name: Aim, timing: minor, dice: 3, bonus: 1, attack: 4, no_dodge: true}
      - {name: Cheer, timing: auto, bonus: 3, range: sight}
      - {name: Luck, timing: auto, critical_die: true, range: sight}
      - {name: Charm, timing: major, skill: negotiation, dice: 2, cost: 3}
      - {name: Narrow, timing: major, attack: 0, target: single, range: close}
      - {name: Widen, timing: major, overrides: {target: 2, range: 30}}
      - {name: Fade, timing: major, attack: 0, no_dodge: true, inflicts: [dazed], bands: {50: {no_dodge: false, inflicts: []}}}
  - name: Crab
    at: 0
    initiative: 9
    max_hp: 50
    body: 1
    powers: [{name: Bore, timing: major, attack: 0, ignore_armor: true}]
  - {name: Clam, at: 20, initiative: 5, max_hp: 50, body: 1}
  - {name: Mole, initiative: 1}
