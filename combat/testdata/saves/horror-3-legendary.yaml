system: horror
combatants:
  - name: Ida
    side: pc
    strength: 4
    dexterity: 3
    perception: 3
    health: 90
    skills: {weaponry: 4}
    weapons: [{name: Pike, damage: 12}]
  - name: Ox
    at: 1
    strength: 11
    dexterity: 11
    perception: 6
    resolve: 11
    composure: 6
    presence: 11
    health: 40
    skills: {brawl: 5, athletics: 4, archery: 1, investigation: 4, stealth: 6, medicine: 2}
    weapons:
      - {name: Hoof, skill: brawl, damage: 2, specialty: kick}
      - {name: Horn, skill: brawl, damage: 2, specialty: gore}
      - {name: Rock, skill: athletics, damage: 1, range: 5}
      - {name: Rod, pool: 14, bonus: 3, dice: 5}
      - {name: Axe, pool: 14, skill: brawl, damage: 1}
