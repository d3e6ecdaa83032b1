# A little of everything, for the tests that play at random.
system: dx3
title: Kitchen sink
combatants:
  - name: Aoi
    side: pc
    body: 4
    sense: 3
    erosion: 90
    counters: {savings: 9}
    skills: {melee: 3, "ride:bike": 2}
    lois: [Mother, Ren]
    titus: 1
    statuses: [rigor]
    weapons:
      - {name: Blade, skill: melee, accuracy: -1, attack: 9, guard: 3}
      - {name: Bow, skill: ranged, attack: 5, range: 40, not_close: true, equipped: false, initiative: -1}
    vehicles: [{name: Bike, skill: "ride:bike", attack: 2, armor: 1, dash: 60}]
    powers:
      - {name: Keen, timing: [major, reaction], level: 2, critical: -LV, critical_floor: 7, cost: 2}
      - {name: Arc, timing: major, skill: melee, attack: 1D10, target: area-select, cost: 1D10, inflicts: [dazed], bands: {100: {dice: 3}}}
      - {name: Keen Arc, combine: [Keen, Arc]}
      - {name: Wings, timing: minor, grants: {flying: true, for: 2}, uses: 1/turn}
      - {name: Early, timing: setup, target: self, grants: {initiative: 5, until: round}, note: Only at dawn.}
      - {name: Answer, timing: reaction, counter: true, attack: 3, range: sight}
      - {name: Hide Plate, timing: constant, grants: {armor: 1}}
  - name: Ren
    side: pc
    mind: 4
    lois: 2
    vehicles: [{name: Van, move: 8}]
    powers:
      - {name: Pane, timing: auto, reduce: 1D10+3, range: sight, cost: 2, uses: LV/round}
      - {name: Leap, timing: auto, cover: free, guard: 4}
      - {name: Thaw, timing: [major, cleanup], heal: 2D10, target: area, range: sight}
      - {name: Nudge, timing: auto, bonus: 3, attack: 2, range: sight, needs: 10}
      - {name: Raise, timing: auto, revive: 1D10, range: 20}
      - {name: Parry, timing: reaction, skill: rc, dice: 2}
  - {name: Rin, side: pc, at: [4, 3], initiative: 7, max_hp: 12, erosion: 104, statuses: [stealth]}
  - {name: "with", side: ally, initiative: 7, body: 2, lois: 1, statuses: ["hatred:Agent 2"]}
  - name: 黒鉄 蓮
    at: 0
    max_hp: 40
    initiative: 7
    erosion: 160
    e_lois: 2
    blockade: true
    powers:
      - {name: Quake, timing: major, check: 6dx8+3, attack: 12, target: scene, no_dodge: true, inflicts: [taint:2], inflicts_on: damage}
      - {name: Twin, timing: major, skill: rc, attack: 6, target: 2, range: sight, ignore_armor: true, no_guard: true, inflicts: [hatred]}
      - {name: Haste, timing: initiative, extra_turn: true, uses: 1/round}
      - {name: Again, timing: auto, revive: 10, uses: 1/scenario}
  - {name: Agent, count: 2, at: [10, 5], max_hp: 6, evasion: 9, troop: true}
  - {name: Agent, count: 1, at: 14, secret: true, body: 2, resurrect: 1, statuses: [flying]}
  - {name: Late, side: pc, reserve: true, at: -6, body: 2, origin: true}
