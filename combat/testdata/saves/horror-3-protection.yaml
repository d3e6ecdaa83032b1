system: horror
combatants:
  - name: Ida
    side: pc
    strength: 5
    dexterity: 5
    skills: {weaponry: 4, firearms: 4}
    weapons:
      - {name: Pike, dice: 21}
      - {name: Drill, dice: 21, pierce: 20}
      - {name: Awl, dice: 21, pierce: 3}
      - {name: Rod, dice: 21, dispel: 20}
      - {name: Flick, dice: 21, velocity: 20, point_blank: true}
      - {name: Gun, skill: firearms, dice: 21, velocity: 3}
    powers: [{name: Ray, dice: 30}, {name: Lance, dice: 30, pierce: 2, dispel: 1}]
  - name: Golem
    at: 2
    health: 40
    armor: 4/2
    protection: {dodge: 1, 格挡: 2/0, insight: 1, shield: 1, 天生防御: 2, force: 2, luck: 1, cover: 0/3}
    skills: {brawl: 1}
  - {name: Slug, at: -2, health: 40, armor: 1, protection: "dodge -5", skills: {brawl: 1}}
