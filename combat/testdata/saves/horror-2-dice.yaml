system: horror
combatants:
  - {name: Ace, side: pc, dexterity: 6, skills: {firearms: 5, investigation: 1}, weapons: [{name: Gun, skill: firearms, damage: 3, range: 50}, {name: Lucky, skill: firearms, damage: 3, range: 50, again: 9}]}
  - {name: Novice, side: pc, strength: 2, weapons: [{name: Gun, skill: firearms, damage: 3, range: 50}]}
  - {name: Post, at: 10, health: 30, perception: 2, skills: {stealth: 1}, sneaking: false}
  - {name: Rat, at: 5, skills: {stealth: 1}, sneaking: true}
