system: horror
combatants:
  - {name: Fox, side: pc, at: 40, dexterity: 3, skills: {stealth: 3, brawl: 1}, sneaking: true}
  - {name: Near, at: 0, skills: {investigation: 2}}
  - {name: Side, at: [0, 10], skills: {investigation: 2}}
  - {name: Far, at: 100, skills: {investigation: 2}}
