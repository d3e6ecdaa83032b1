system: horror
options: {strict_invisibility: true}
combatants:
  - name: Ace
    side: pc
    skills: {firearms: 5, investigation: 1}
    weapons: [{name: Gun, skill: firearms, damage: 9, range: 50}]
    powers: [{name: Bolt, dice: 9}, {name: Burst, dice: 9, radius: 1}]
  - {name: Wisp, at: 10, health: 30, skills: {athletics: 1, stealth: 1}}
  - {name: Cloaked, at: 15, skills: {stealth: 1}, concealments: [{name: Cape, nature: tech, tier: D}]}
