system: horror
combatants:
  - {name: Eyes, at: 0, skills: {investigation: 1}}
  - {name: Lens, at: 0, skills: {investigation: 1}, senses: [{name: Lens, nature: tech, tier: D, range: 25}]}
  - {name: Seer, at: 0, skills: {investigation: 1}, senses: [{name: Gaze, nature: magic, tier: S}]}
  - {name: Ears, at: 0, skills: {investigation: 1}, senses: [{name: Sonar, kind: hearing, nature: tech, tier: A}]}
  - {name: Dowser, at: 0, skills: {investigation: 1}, senses: [{name: Rod, kind: aura, nature: magic, tier: A, locates: none}]}
  - {name: Suit, side: pc, at: 15, skills: {stealth: 4}, sneaking: true, concealments: [{name: Suit, nature: tech, tier: D}]}
  - {name: Thief, side: pc, at: [15, 5], skills: {stealth: 6}, sneaking: true}
