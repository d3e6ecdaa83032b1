system: horror
combatants:
  - {name: Eve, side: pc, skills: {investigation: 2}}
  - {name: Pal, side: pc, at: 3, skills: {stealth: 2}, sneaking: true}
  - {name: Bold, at: 4}
  - {name: Rat, at: 15, skills: {stealth: 1}, sneaking: true}
  - {name: Bat, at: 20, skills: {stealth: 1}, sneaking: true}
  - {name: Owl, at: 21, skills: {stealth: 1}, sneaking: true}
