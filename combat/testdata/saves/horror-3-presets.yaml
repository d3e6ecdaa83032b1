system: horror
combatants:
  - name: Ida
    side: pc
    strength: 6
    dexterity: 4
    intelligence: 3
    perception: 5
    skills: {白刃: 2, 弓箭: 3, 運動: 1, 枪械: 1, 调查: 4, 神秘學: 2, 求生: 1, 盗窃: 3, dive: 2, 動物溝通: 4}
    weapons:
      - {name: Sabre, damage: 1}
      - {name: Foil, attribute: dexterity, damage: 1}
      - {name: Charm, skill: occult, attribute: intelligence, dice: -1, bonus: 2, cap: none}
      - {name: Bow, skill: archery, damage: 2, range: 30}
      - {name: Knife, skill: athletics, damage: 1, range: 5}
      - {name: Cannon, skill: firearms, attribute: strength, damage: 2}
    powers:
      - {name: Ray, dice: 9, cap: 4}
      - {name: Burst, dice: 9, cap: 4, radius: 1}
  - {name: Post, at: 2, health: 40, skills: {athletics: 1}}
  - {name: Far, at: 30, health: 40, skills: {drive: 2, 驾驶: 5, 交际: 1, 说服: 3, survival: 0}}
