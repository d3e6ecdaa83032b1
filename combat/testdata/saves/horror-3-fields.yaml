system: horror
title: Every field
options: {dark: true}
combatants:
  - name: Ines
    side: pc
    intelligence: 3
    presence: 3
    manipulation: 3
    resolve: 3
    note: Afraid of moths.
    again: 9
    defence: 1
    speed: 12
    skills: {intimidation: 1, persuasion: 1, subterfuge: 1, investigation: 2, stealth: 2}
    senses: [{name: Nose, kind: smell, nature: natural}]
    weapons: [{name: Cosh, grade: bashing}, {name: Pin, grade: lethal}]
    powers: [{name: Spark, dice: 4, bonus: 1, again: 8, radius: 2, target: area, note: It smells of tin.}, {name: Jolt, dice: 3, range: 9, target: single}]
  - {name: Kit, side: ally, at: 1, keen_smell: true}
  - {name: Rat, count: 2, at: 2, health: 3, skills: {stealth: 2, investigation: 1}}
  - {name: Shade, at: 3, secret: true, sneaking: true, skills: {stealth: 1}}
  - {name: Late, reserve: true, at: 40}
  - {name: Moth, at: 3, skills: {stealth: 2}, concealments: [{name: Dust, nature: magic, tier: B}]}
