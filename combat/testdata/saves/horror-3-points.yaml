system: horror
combatants:
  - name: Una
    side: pc
    strength: 4
    health: 20
    skills: {weaponry: 2, investigation: 1}
    weapons:
      - {name: Barb, damage: 2, inflicts: {pain: 5}, save: fortitude}
      - {name: Net, damage: 1, inflicts: {slowed: 3, fear: 2}}
      - {name: Brand, damage: 1, inflicts: {burning: 2}, save: none, stacks: true}
      - {name: Bolas, damage: 1, inflicts: {entangled: 3}, save: reflex}
    powers:
      - {name: Dirge, inflicts: {despair: 3}, save: will}
      - {name: Smoke, radius: 1, inflicts: {nausea: 2}, save: fortitude}
      - {name: Flash, dice: 5, radius: 1, inflicts: {dazzled: 3}, save: fortitude}
  - {name: Ox, at: 2, strength: 5, dexterity: 3, stamina: 4, resolve: 6, composure: 6, health: 30, skills: {survival: 2, athletics: 1}, saves: {reflex: 2}}
  - {name: Husk, at: [1, 1], stamina: "-", perception: "-", health: 30, skills: {athletics: 1, survival: 1, investigation: 1}, immune: [fear], resist: {fire: 1}, dr: [2/-]}
