system: horror
combatants:
  - {name: Ivy, side: pc, skills: {athletics: 1}}
  - {name: Doc, side: pc, skills: {medicine: 1}}
  - {name: Late, reserve: true, skills: {athletics: 1}}
