system: horror
combatants:
  - {name: Kit, side: pc, card: true, perception: 4, initiative: 7}
  - {name: Ace, side: pc, dexterity: 6, skills: {firearms: 5}, weapons: [{name: Gun, skill: firearms, damage: 9, range: 50}]}
  - {name: Thug, count: 3, at: 35, health: 30, skills: {stealth: 1}, sneaking: true}
