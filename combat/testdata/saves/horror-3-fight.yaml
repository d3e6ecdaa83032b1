system: horror
combatants:
  - name: Ann
    side: pc
    strength: 3
    dexterity: 3
    skills: {weaponry: 2, firearms: 3, medicine: 1, investigation: 1, athletics: 1}
    weapons:
      - {name: Axe, skill: weaponry, damage: 2}
      - {name: Rifle, skill: firearms, damage: 3, range: 10, velocity: 2, pierce: 1}
    powers: [{name: Bolt, dice: 8, grade: aggravated}, {name: Nova, dice: 8, target: area, radius: 2}]
  - {name: Bo, at: 2, dexterity: 3, perception: 3, armor: 2, health: 20, skills: {brawl: 1, athletics: 1}}
  - {name: Cy, at: 21, dexterity: 6, perception: 6, stamina: 11, skills: {athletics: 1}}
  - {name: Di, side: pc, at: -1, size: 3, composure: 3, skills: {brawl: 1}}
