system: horror
combatants:
  - name: Ghost
    side: pc
    at: 12
    skills: {stealth: 2, firearms: 2}
    concealments: [{name: Veil, nature: magic, tier: B}]
    weapons: [{name: Gun, skill: firearms, damage: 4, range: 50}]
  - name: Guard
    at: 0
    skills: {investigation: 2, firearms: 2}
    weapons: [{name: Gun, skill: firearms, damage: 4, range: 50}]
    powers: [{name: Hex, dice: 9}, {name: Burst, dice: 6, target: area, radius: 3}]
  - {name: Bat, at: 2, blindsense: 10, keen_smell: true, skills: {investigation: 1}}
  - {name: Worm, at: 4, blindsight: 8, skills: {athletics: 1}}
