system: horror
combatants:
  - name: Kit
    side: pc
    strength: 7
    dexterity: 4
    perception: 4
    speed: 10
    health: 30
    skills: {weaponry: 2, brawl: 3, firearms: 2}
    weapons: [{name: Musket, skill: firearms, damage: 1, range: 50}, {name: Pike, skill: weaponry, damage: 1, range: 3}]
    powers: [{name: Burst, dice: 4, radius: 1}]
  - {name: Boar, at: 3, strength: 8, health: 40, initiative: 4, skills: {brawl: 2, athletics: 1}}
  - {name: Card, at: [0, 30], initiative: 4}
