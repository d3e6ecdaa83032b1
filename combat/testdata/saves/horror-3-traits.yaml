system: horror
combatants:
  - name: Ida
    side: pc
    strength: 4
    perception: 3
    health: 40
    skills: {weaponry: 4, investigation: 2, stealth: 2}
    weapons: [{name: Pike, damage: 12, again: 8}, {name: Relic, damage: 2, traits: [holy]}, {name: Wand, damage: 9, traits: [magic]}]
  - {name: Thing, at: 1, health: 10, skills: {brawl: 2, stealth: 1}, weapons: [{name: Maul, skill: brawl, damage: 6, min_size: 8}]}
