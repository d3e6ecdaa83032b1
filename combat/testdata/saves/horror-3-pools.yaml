system: horror
terrain:
  - {wall: [[10, -5], [20, -5], [20, 5], [10, 5], [10, -5]]}
  - {window: [[10, -1], [10, 1]], name: Pane, open: true}
  - {door: [[10, 2], [10, 4]], name: Oak, locked: true}
combatants:
  - name: Ida
    side: pc
    at: 0
    strength: 4
    size: 4
    health: 20
    keen_smell: true
    skills: {brawl: 3, athletics: 2, perception: 2}
    specialties: {brawl: [grapple, bite], athletics: [aid, escape, listen, other, save, search, sneak]}
    weapons: [{name: Teeth, skill: brawl, damage: 1, specialty: bite, dispel: 1}, {name: Maul, damage: 2, size: 4, mighty: true}, {name: Ray, damage: 1, range: 20}]
  - {name: Eel, at: 1, strength: 3, size: 7, health: 20, protection: {deflection: 2}, skills: {brawl: 2}, specialties: {brawl: [bite]}}
  - {name: Moth, at: 3, dexterity: 2, health: 9}
