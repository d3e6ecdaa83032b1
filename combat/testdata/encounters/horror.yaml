# A little of everything, for the tests that play at random.
system: horror
title: Kitchen sink
terrain:
  - {wall: [[12, -6], [12, 3]]}
  - {door: [[12, 3], [12, 5]], name: Hatch}
  - {cover: [2, 8], radius: 1, name: Crates}
combatants:
  - name: Mara
    side: pc
    dexterity: 6
    counters: {qi: 9}
    skills: {stealth: 5, firearms: 4, investigation: 2, medicine: 2, lore: 1}
    sneaking: true
    concealments: [{name: Blur, nature: tech, tier: D, hides: [sight]}, {name: Hush, nature: magic, tier: B, bonus: 1, active: false}]
    weapons: [{name: Carbine, skill: firearms, damage: 4, range: 10, velocity: 1, again: 9, burst: true}, {name: Knife, damage: 1, pierce: 1, attacks: 2, stun: true}]
  - name: Yun
    side: pc
    at: [2, 8]
    keen_smell: true
    skills: {investigation: 3, athletics: 1}
    senses: [{name: Third Eye, nature: anomalous, tier: C, range: 20}, {name: Ear, kind: hearing, locates: precise, range: 5}]
    powers:
      - {name: Needle, inflicts: {pain: 2, burning: 1}, dice: 7, grade: aggravated}
      - {name: Cinders, inflicts: {dazzled: 2}, save: reflex, stacks: true, dice: 6, target: area, radius: 4, range: 40}
      - {name: Charm, inflicts: {charm: 3}, save: will, note: It only smiles.}
  - {name: Card, side: pc, at: -3, health: 5, card: true, final_defence: 4/1, parry: 2, weapons: [{name: Bat, pool: 8, bonus: 1}]}
  - {name: "at", side: ally, at: 1, strength: 3, wounds: {lethal: 6, aggravated: 1}}
  - {name: 番犬, at: [24, 2], blindsense: 8, keen_smell: true, skills: {investigation: 3, brawl: 2}, statuses: [blind]}
  - {name: Guard, count: 2, at: [26, 6], armor: 1, skills: {investigation: 2, firearms: 2}, weapons: [{name: Revolver, damage: 2, range: 15, energy: true, burst: true}]}
  - {name: Guard, count: 1, at: 30, secret: true, sneaking: true, blindsight: 6, skills: {stealth: 3}, concealments: [{name: Mist, tier: C}]}
  - name: Kiln
    at: 3
    skills: {brawl: 3, archery: 2}
    specialties: {brawl: [grapple], archery: [spit]}
    kinds: [undead, dark, plant]
    vulnerable: [cold]
    surge: {dice: 5, bonus: 1}
    extra_dice: {charge: 2, archery: 1}
    presence: 11
    powers: [{name: Quake, damage: 3, radius: 2}, {name: Jolt, damage: 2}]
    armor: 2/1
    protection: {natural: 1, dodge: -1, force: 1}
    anti_pierce: 1
    defence_bonus: 1
    immune: [poison, fire/holy]
    hardness: 1
    absorb: {all: 1}
    bulletproof: true
    energyproof: true
    dr: [1/silver]
    resist: {cold: 2}
    temp_hp: 2
    regeneration: 1
    weapons: [{name: Spit, skill: archery, attribute: stamina, dice: 3, bonus: 1, cap: 3, range: 12, types: [fire, acid], traits: [magic], dispel: 1}]
  - {name: Late, resolve: "-", prone: true, points: {slowed: 1}, reserve: true, at: 40, statuses: [deaf]}
