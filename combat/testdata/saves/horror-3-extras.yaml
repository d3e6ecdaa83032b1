system: horror
options: {sight: lines, strict_invisibility: true}
combatants:
  - name: Ida
    side: pc
    strength: 3
    dexterity: 3
    skills: {brawl: 2, firearms: 2, stealth: 2, academics: 1, computer: 1, crafts: 1, empathy: 1, expression: 1, politics: 1, science: 1, animals: 1, archery: 1, larceny: 1, occult: 1, survival: 1}
    protection: {armor: 1, base: 1, deflection: 1}
    weapons:
      - {name: Torch, skill: brawl, damage: 1, types: [fire]}
      - {name: Flare, skill: firearms, damage: 2, range: 20, inflicts: {dazzled: 1}, save: reflex}
    powers:
      - {name: Prism, dice: 4, velocity: 1, point_blank: true, cap: none, traits: [firearms], types: [acid, cold, energy, force, holy, lightning, light, mental, physical, poison, sonic, unholy]}
      - {name: Burst, dice: 4, target: area, radius: 3}
scenes:
  - title: Yard
    terrain:
      - {wall: [[6, -3], [12, -3], [12, 3], [6, 3], [6, -3]]}
      - {wall: [[-4, -3], [-4, 3]]}
      - {cover: [0, 8], radius: 1}
    combatants:
      - {name: Husk, count: 2, alias: Shape, at: 2, intelligence: "-", statuses: [mouldy], temp_hp: 1}
      - {name: Lurker, at: [9, 0], reserve: true}
      - {name: Stray, at: -9, usual: "ww 9, range 20", reserve: true}
  - {title: Cellar}
