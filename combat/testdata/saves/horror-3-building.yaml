system: horror
options: {sight: lines}
combatants: [{name: Ida, side: pc}]
