system: horror
combatants:
  - name: Kit
    side: pc
    strength: 4
    dexterity: 4
    skills: {weaponry: 4, firearms: 4}
    counters: {shells: 2}
    weapons:
      - {name: Lance, skill: firearms, damage: 5, range: 50, energy: true}
      - {name: Drill, skill: firearms, damage: 5, range: 50, energy: true, pierce: 1}
      - {name: Rattler, skill: firearms, damage: 3, range: 50, burst: true, spends: {shells: 2}}
      - {name: Mallet, damage: 3, stun: true}
      - {name: Claws, damage: 1, attacks: 3}
  - {name: Ox, at: 1, stamina: 3, armor: 1, health: 30, skills: {survival: 1}}
  - {name: Calf, at: [1, 1], stamina: 6, health: 30}
  - {name: Far, at: 3, stamina: 3, health: 30}
