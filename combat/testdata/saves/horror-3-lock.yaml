system: horror
combatants:
  - {name: Fox, side: pc, at: 5, skills: {stealth: 3, brawl: 1}, sneaking: true}
  - {name: Owl, side: pc, at: 6, skills: {investigation: 2}}
  - {name: Near, at: 4, keen_smell: true, skills: {investigation: 2}}
  - {name: Side, at: [0, 10], skills: {investigation: 2}}
