# Three intruders cross a shut-down waterworks by night. Its keepers know that someone will come.
# Look at the detection grid first: every keeper has a different idea of who is out there.
system: horror
title: The Waterworks
combatants:
  - name: Mara
    side: pc
    at: [0, 4]
    dexterity: 4
    perception: 3
    stamina: 3
    composure: 3
    armor: 1
    skills: {stealth: 4, firearms: 4, investigation: 2, athletics: 2}
    sneaking: true
    concealments: [{name: Blur Suit, nature: tech, tier: D, hides: [sight]}]
    weapons:
      - {name: Carbine, skill: firearms, damage: 4, range: 30, velocity: 1}
    note: Invisible to plain eyes, but the suit does nothing about scent or sound.
  - name: Teo
    side: pc
    at: [2, 14]
    strength: 4
    dexterity: 4
    stamina: 4
    perception: 3
    armor: 2
    skills: {stealth: 8, weaponry: 5, firearms: 2, investigation: 2, athletics: 3}
    sneaking: true
    weapons:
      - {name: Machete, skill: weaponry, damage: 3, pierce: 1}
      - {name: Pistol, skill: firearms, damage: 2, range: 20}
  - name: Yun
    side: pc
    at: [0, 24]
    dexterity: 3
    stamina: 3
    perception: 4
    resolve: 4
    skills: {stealth: 5, investigation: 4, medicine: 3, athletics: 1}
    sneaking: true
    senses: [{name: Third Eye, kind: sight, nature: anomalous, tier: C, range: 20}]
    powers:
      - {name: Needle, dice: 9, target: single}
      - {name: Cinders, dice: 8, target: area, radius: 4, range: 40}

  - name: Guard
    at: [28, 6]
    skills: {investigation: 2, firearms: 2, athletics: 1}
    weapons: [{name: Revolver, skill: firearms, damage: 2, range: 15}]
  - name: Hound
    at: [32, 22]
    size: 4
    strength: 3
    dexterity: 3
    keen_smell: true
    blindsense: 8
    skills: {investigation: 3, brawl: 2, athletics: 2}
    weapons: [{name: Bite, skill: brawl, damage: 1}]
  - name: Spotter
    at: [46, 2]
    perception: 3
    skills: {investigation: 2, firearms: 3, athletics: 1}
    senses: [{name: Thermal Scope, kind: sight, nature: tech, tier: D, range: 60}]
    weapons: [{name: Rifle, skill: firearms, damage: 3, range: 40}]
    note: Has half seen Yun already, and waits for the others to show.
  - name: Warden
    at: [56, 16]
    stamina: 4
    composure: 3
    armor: 1
    skills: {investigation: 3, athletics: 1}
    senses: [{name: Ward, kind: sight, nature: magic, tier: C, range: 25}]
    powers: [{name: Wither, dice: 7, target: single, grade: aggravated, range: 30}]
  - name: Drowned
    at: [42, 27]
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
