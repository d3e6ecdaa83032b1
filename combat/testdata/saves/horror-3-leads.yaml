system: horror
combatants:
  - {name: Ann, side: pc, skills: {occult: 3}}
  - {name: Ben, side: pc}
leads:
  - {title: Diary, skills: [investigation, occult], tiers: {1: A page is gone., 3: It was burnt.}}
  - {title: Stove, skills: [perception], after: "Diary:3", tiers: {1: It is warm.}}
scenes: [{title: Study, chapter: middle, with: [Ann, Ben]}]
