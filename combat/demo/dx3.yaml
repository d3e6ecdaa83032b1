system: dx3
title: The Last Train
combatants:
  - name: Rin
    side: pc
    at: [-8, 0]
    sense: 6
    mind: 2
    skills: {ranged: 5, perception: 2, dodge: 1}
    erosion: 88
    lois: [Kaito, Spotter, Landlady, Stray cat, Brother, Range master]
    titus: [Mentor]
    weapons: [{name: Long Rifle, skill: ranged, attack: 9, range: 200, not_close: true}, {name: Pistol, skill: ranged, attack: 4, range: 20}]
    powers:
      - {name: Glass Bullet, timing: major, skill: ranged, dice: 2, critical: 8, attack: 6, ignore_armor: true, cost: 5,
         bands: {100: {dice: 3, critical: 7, attack: 9}}}
      - {name: Head Start, timing: setup, target: self, grants: {initiative: 8, until: round}, cost: 2}
      - {name: Glassblowing, timing: minor, cost: 3, then: [{who: self, creates: {name: Glass Carbine, attack: LV+sense+4, range: 60}}]}

  - name: Mei
    side: pc
    at: [-8, 0]
    mind: 6
    sense: 2
    social: 2
    skills: {rc: 4, will: 3}
    erosion: 82
    lois: [Goro, Clinic, Father, Pen pal, Kaito, Choir, Snow]
    powers:
      - {name: White Squall, timing: major, skill: rc, dice: 1, critical: 8, attack: 12, target: area-select, range: sight,
         inflicts: [dazed], cost: 6, bands: {100: {critical: 7, attack: 16}}}
      - {name: Frost Pane, timing: auto, reduce: 2D10+3, range: sight, cost: 3, uses: 1/round}
      - {name: Thaw, timing: major, heal: 3D10+6, range: sight, cost: 2}

  - name: Kaito
    side: pc
    body: 6
    sense: 2
    mind: 2
    skills: {melee: 5, dodge: 2, will: 1}
    erosion: 92
    armor: 3
    lois: [Sister, Rin, Dojo, Old coach, The city]
    weapons: [{name: Rail Blade, skill: melee, accuracy: -1, attack: 10, guard: 3, range: close}]
    powers:
      - {name: Red Signal, combine: [Narrow Mind, Overdrive]}
      - {name: Wide Arc, timing: major, skill: melee, attack: 4, target: area-select, cost: 3, uses: 2/scene}
      - {name: Narrow Mind, timing: major, level: 2, critical: -LV, critical_floor: 7, cost: 2}
      - {name: Overdrive, timing: major, skill: melee, level: 3, dice: 2, attack: LV*3, cost: 3}
      - {name: Third Rail, timing: major, skill: melee, cost: 4, uses: 2/scene, then: [{when: damage, who: self, heal: dealt/2}]}

  - name: Goro
    side: pc
    body: 7
    mind: 1
    max_hp: 52
    skills: {melee: 3, will: 2}
    erosion: 84
    armor: 8
    lois: [Mei, Daughter, Depot crew, Night shift]
    weapons: [{name: Carriage Door, skill: melee, attack: 6, guard: 7, range: close}]
    powers:
      - {name: Buffer Stop, timing: auto, cover: free, guard: 4, cost: 2, uses: 1/round}
      - {name: Shunt, timing: major, skill: melee, dice: 2, critical: 8, attack: 8, inflicts: [rigor], cost: 4}
      - {name: Rebound, timing: reaction, skill: melee, counter: true, attack: body, cost: 4, uses: 1/round}

  - name: Porter
    count: 3
    at: 10
    blockade: true
    troop: true
    body: 4
    max_hp: 18
    initiative: 6
    evasion: 9
    skills: {melee: 2}
    weapons: [{name: Baton, skill: melee, attack: 6, guard: 2, range: close}]

  - name: Conductor
    at: 24
    body: 5
    sense: 4
    mind: 7
    max_hp: 100
    initiative: 15
    armor: 5
    erosion: 160
    e_lois: [Endless Line, No Way Home]
    note: Wants the train to reach the city with everyone aboard.
    powers:
      - {name: Last Call, timing: major, check: 9dx8+4, attack: 8, target: area-select, range: sight, inflicts: [taint:2],
         inflicts_on: damage, uses: 1/round}
      - {name: Ticket Punch, timing: major, check: 9dx8+4, attack: 14, range: sight, inflicts: [pressure]}
      - {name: Express, timing: initiative, extra_turn: true, uses: 1/scene}
      - {name: Return Trip, timing: auto, revive: 30, uses: 1/scenario}

  - name: Kite
    at: 36
    sense: 5
    max_hp: 28
    skills: {ranged: 3}
    statuses: [flying]
    weapons: [{name: Needle Gun, skill: ranged, attack: 7, range: 60}]

  - name: Stowaway
    at: -18
    reserve: true
    secret: true
    body: 5
    max_hp: 30
    initiative: 9
    skills: {melee: 4}
    weapons: [{name: Hook, skill: melee, attack: 9, range: close}]
    note: Climbs in from the last carriage in round 2.
