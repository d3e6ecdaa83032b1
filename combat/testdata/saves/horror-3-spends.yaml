system: horror
combatants:
  - name: Ada
    side: pc
    dexterity: 3
    counters: {shells: 1, qi: 3}
    weapons: [{name: Flare gun, range: 20, spends: {shells: 1}}]
    powers: [{name: Palm, dice: 4, spends: {qi: 2}}]
  - {name: Ghoul, at: 1, health: 30}
