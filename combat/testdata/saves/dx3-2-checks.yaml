system: dx3
combatants:
  - name: Aya
    side: pc
    body: 4
    sense: 3
    mind: 2
    initiative: 20
    skills: {melee: 3, "ride:car": 2, will: 1}
    powers:
      - {name: Keen, timing: major, level: 5, critical: -LV, critical_floor: 7}
      - {name: Deep, timing: major, critical: -1, critical_floor: 6}
      - {name: Set, timing: major, critical: 7}
    lois: 3
  - {name: Brute, at: 0, body: 2, max_hp: 99}
