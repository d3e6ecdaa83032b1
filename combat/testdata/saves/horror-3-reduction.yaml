system: horror
combatants:
  - name: Ida
    side: pc
    strength: 5
    skills: {weaponry: 4, firearms: 4}
    weapons:
      - {name: Pike, cap: 10}
      - {name: Awl, cap: 10, pierce: 4}
      - {name: Relic, cap: 10, traits: [神圣, 银]}
      - {name: Gun, skill: firearms, cap: 10}
      - {name: Rifle, skill: firearms, cap: 10, pierce: 2}
    powers: [{name: Blaze, dice: 9, radius: 1, types: fire}]
  - {name: Blob, at: 2, health: 40, armor: 2, skills: {athletics: 1}}
  - {name: Card, side: pc, at: 3}
