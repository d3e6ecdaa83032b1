# Three intruders break into a shut-down waterworks by night. The thing in the cistern does not sleep.
# Select a keeper to see what it sees. Then open a door with g, and creep with m.
system: horror
title: The Waterworks
terrain:
  - {wall: [[6, 4], [6, 0], [54, 0], [54, 24], [6, 24], [6, 20]]}
  - {door: [[6, 4], [6, 8]], name: Gate}
  - {wall: [[6, 8], [6, 16]]}
  - {door: [[6, 16], [6, 20]], name: Vent, open: true}
  - {wall: [[6, 12], [20, 12]]}
  - {door: [[20, 12], [24, 12]], name: Hatch, open: true}
  - {wall: [[24, 12], [30, 12]]}
  - {wall: [[30, 0], [30, 2]]}
  - {door: [[30, 2], [30, 6]], name: Office}
  - {wall: [[30, 6], [30, 16]]}
  - {door: [[30, 16], [30, 20]], name: Sluice}
  - {wall: [[30, 20], [30, 24]]}
  - {wall: [[30, 8], [44, 8]]}
  - {door: [[44, 8], [48, 8]], name: Stairs, open: true}
  - {wall: [[48, 8], [54, 8]]}
  - {cover: [14, 4], radius: 2, name: Crates}
  - {cover: [16, 20], radius: 3, name: Steam}
  - {cover: [37, 21], radius: 2, name: Pipes}
combatants:
  - name: Mara
    side: pc
    at: [0, 2]
    dexterity: 5
    perception: 3
    stamina: 3
    composure: 3
    armor: 1
    skills: {stealth: 4, firearms: 5, investigation: 2, athletics: 2, survival: 2}
    sneaking: true
    concealments: [{name: Blur Suit, nature: tech, tier: D, hides: [sight]}]
    weapons:
      - {name: Carbine, skill: firearms, damage: 4, range: 30, velocity: 1, pierce: 2}
    note: Invisible to plain eyes, but the suit does nothing about scent or sound.
  - name: Teo
    side: pc
    at: [2, 12]
    strength: 5
    dexterity: 4
    stamina: 4
    perception: 3
    armor: 2
    skills: {stealth: 8, weaponry: 5, firearms: 2, investigation: 2, athletics: 3, survival: 3}
    sneaking: true
    weapons:
      - {name: Silver Hook, skill: weaponry, damage: 3, pierce: 2, traits: [silver]}
      - {name: Pistol, skill: firearms, damage: 2, range: 20}
  - name: Yun
    side: pc
    at: [0, 22]
    dexterity: 3
    stamina: 3
    perception: 4
    resolve: 4
    skills: {stealth: 5, investigation: 4, medicine: 3, athletics: 1, survival: 1}
    sneaking: true
    senses: [{name: Third Eye, kind: sight, nature: anomalous, tier: C, range: 20}]
    powers:
      - {name: Needle, dice: 11, target: single, types: [force]}
      - {name: Cinders, dice: 8, target: area, radius: 4, range: 40, types: [fire], inflicts: {burning: 2}, save: reflex}

  - name: Guard
    at: [24, 4]
    facing: [6, 6]
    skills: {investigation: 2, firearms: 2, athletics: 1}
    weapons: [{name: Revolver, skill: firearms, damage: 2, range: 15}]
    note: Watches the Gate, and has his back to the Office.
  - name: Hound
    at: [26, 21]
    facing: [30, 18]
    size: 4
    strength: 3
    dexterity: 3
    keen_smell: true
    blindsense: 8
    skills: {investigation: 3, brawl: 2, athletics: 2}
    weapons: [{name: Bite, skill: brawl, damage: 1, inflicts: {bleeding: 1}}]
    note: Whines at the Sluice.
  - name: Spotter
    at: [40, 3]
    facing: [46, 8]
    height: 3
    perception: 3
    skills: {investigation: 2, firearms: 3, athletics: 1}
    senses: [{name: Thermal Scope, kind: sight, nature: tech, tier: D, range: 60}]
    weapons: [{name: Rifle, skill: firearms, damage: 3, range: 40}]
  - name: Warden
    at: [48, 16]
    facing: [30, 18]
    size: 7
    strength: 5
    stamina: 5
    composure: 3
    intelligence: "-"
    skills: {brawl: 3, investigation: 3, athletics: 1, survival: 2}
    protection: {natural: 4, dodge: -1}
    bulletproof: true
    dr: [2/silver]
    resist: {cold: 4}
    immune: [poison, fear]
    regeneration: 1
    senses: [{name: Ward, kind: sight, nature: magic, tier: C, range: 25}]
    weapons: [{name: Chain, skill: brawl, damage: 2, range: 4, inflicts: {entangled: 3}, save: reflex}]
    powers: [{name: Wither, dice: 7, target: single, grade: aggravated, range: 30, types: [unholy]}]
    note: Rust and drowned men. Bullets only bruise it; silver and fire do better.
  - name: Drowned
    at: [38, 12]
    secret: true
    strength: 3
    dexterity: 3
    blindsight: 6
    skills: {stealth: 3, brawl: 3, investigation: 1, athletics: 1}
    statuses: [blind]
    sneaking: true
    concealments: [{name: Mist, nature: magic, tier: C}]
    weapons: [{name: Claws, skill: brawl, damage: 2}]
    note: The ambush. When a PC comes within 6 m, start the fight with it as the instigator.
