# Ada has a sheet, and Kit is a card.
system: horror
title: The Cold Store
combatants:
  - name: Ada
    side: pc
    at: [0, 0]
    dexterity: 5
    skills: {firearms: 4}
    weapons: [{name: Revolver, skill: firearms, damage: 3, range: 30}]
    powers: [{name: Flare, dice: 6, target: area, radius: 4, range: 20}]
  - {name: Kit, side: pc, at: [0, 6], card: true, health: 8, initiative: 5}
  - {name: Butcher, at: [14, 3], strength: 3, stamina: 3, health: 40}
