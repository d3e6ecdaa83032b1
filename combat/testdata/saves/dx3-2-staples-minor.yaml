system: dx3
combatants:
  - name: Ace
    side: pc
    at: 0
    initiative: 20
    max_hp: 50
    body: 3
    sense: 2
    mind: 4
    social: 1
    weapons: [{name: Sword, skill: melee, attack: 5, guard: 2}, {name: Gun, skill: ranged, attack: 3, range: 30}]
    powers:
      - {name: Talons, timing: minor, level: 2, then: [{who: self, creates: {name: hands, attack: LV+8, guard: 1}}]}
      - {name: Lucid, timing: minor, level: 2, target: self, grants: {score: LV*2, only: [mind]}}
      - {name: Forge, timing: minor, level: 2, then: [{who: self, creates: {name: Rifle, skill: ranged, attack: LV+4, range: 30}}]}
      - {name: Weave, timing: reaction, level: 2, skill: dodge, dice: LV}
      - {name: Patter, timing: reaction, skill: negotiation}
      - {name: Reckless, timing: minor, level: 2, target: self, grants: {attack: LV*2, dice: -3, until: turn}}
      - {name: Reflex, timing: reaction, critical: -1, critical_floor: 6}
      - {name: Kindle, timing: minor, level: 2, target: self, grants: {dice: LV, only: [flame], until: turn}}
      - {name: Scorch, timing: major, skill: melee, attack: 1, tags: [flame]}
      - {name: Shard, timing: minor, then: [{who: self, creates: {name: Sliver, attack: 9, until: round}}]}
      - {name: Visceral, timing: [major, reaction], skill: rc, stat: body}
      - {name: Charge, timing: minor, level: 2, target: self, grants: {attack: LV*3, only: [melee], until: turn}, then: [{move: combat}]}
  - {name: Pal, side: pc, at: 0, initiative: 5, max_hp: 50, body: 2}
  - name: Foe
    at: 0
    initiative: 10
    max_hp: 100
    body: 8
    powers:
      - {name: Blast, timing: major, attack: 0, target: area-select}
      - {name: Drill, timing: major, attack: 0, ignore_armor: true}
      - {name: Brace, timing: reaction, guard: 3}
      - {name: Shell, timing: auto, reduce: 3}
  - {name: Far, at: 20, initiative: 2, max_hp: 100}
