system: dx3
combatants:
  - name: Ai
    side: pc
    initiative: 9
    max_hp: 30
    erosion: 30
    lois: 2
    statuses: [flying, cursed]
    powers:
      - {name: Focus, timing: setup, grants: {dice: 2, until: round}, cost: 2, uses: 1/scene}
      - {name: Vow, timing: auto, grants: {armor: 2, until: scene}, uses: 1/scenario}
      - {name: Claw, timing: minor, then: [{who: self, creates: {name: Talon, attack: 8}}]}
  - {name: Bo, side: pc, initiative: 5, max_hp: 20, erosion: 40}
  - {name: Rival, initiative: 1, max_hp: 40}
scenes:
  - {title: Pier, note: fog}
  - title: Hold
    combatants:
      - {name: Rat, count: 2, initiative: 3, max_hp: 9}
      - {name: Lurker, reserve: true}
  - Bridge
