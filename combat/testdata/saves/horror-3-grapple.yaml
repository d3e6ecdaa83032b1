system: horror
combatants:
  - name: Kit
    side: pc
    strength: 4
    dexterity: 3
    perception: 3
    health: 30
    armor: 4
    protection: {force: 1}
    skills: {weaponry: 4, brawl: 2, athletics: 2}
    weapons: [{name: Pick, damage: 4}]
  - {name: Eel, at: 1, strength: 5, size: 7, health: 20, skills: {brawl: 3}}
  - {name: Crab, at: [1, 1], strength: 5, health: 20, skills: {brawl: 4}}
  - {name: Card, side: pc, at: [0, 1], health: 9}
