system: dx3
title: The Drowned Bell
combatants:
  - name: Rin
    side: pc
    sense: 6
    mind: 2
    social: 2
    skills: {ranged: 5, perception: 2, dodge: 1}
    erosion: 44
    lois: [Kaito, Spotter, Landlady, Stray cat, Brother]
    counters: {savings: 4, flares: 2}
    weapons: [{name: Long Rifle, skill: ranged, attack: 9, range: 200, not_close: true}, {name: Pistol, skill: ranged, attack: 4, range: 20}]
    powers:
      - {name: Glass Bullet, timing: major, skill: ranged, dice: 2, critical: 8, attack: 6, ignore_armor: true, cost: 5,
         bands: {100: {dice: 3, critical: 7, attack: 9}}}
      - {name: Star Shell, timing: major, skill: ranged, attack: 4, target: area-select, inflicts: [dazed], cost: 3, spends: {flares: 1}}

  - name: Mei
    side: pc
    mind: 6
    sense: 2
    social: 2
    skills: {rc: 4, will: 3}
    erosion: 41
    lois: [Goro, Clinic, Father, Pen pal, Choir]
    counters: {savings: 6}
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
    erosion: 47
    armor: 3
    lois: [Sister, Rin, Dojo, Old coach, The city]
    counters: {savings: 2}
    weapons: [{name: Rail Blade, skill: melee, accuracy: -1, attack: 10, guard: 3, range: close}]
    powers:
      - {name: Red Signal, combine: [Narrow Mind, Overdrive]}
      - {name: Wide Arc, timing: major, skill: melee, attack: 4, target: area-select, cost: 3, uses: 2/scene}
      - {name: Narrow Mind, timing: major, level: 2, critical: -LV, critical_floor: 7, cost: 2}
      - {name: Overdrive, timing: major, skill: melee, level: 3, dice: 2, attack: LV*3, cost: 3}

  - name: Goro
    side: pc
    body: 7
    mind: 1
    max_hp: 52
    skills: {melee: 3, will: 2}
    erosion: 39
    armor: 8
    lois: [Mei, Daughter, Depot crew, Night shift]
    counters: {savings: 3}
    weapons: [{name: Carriage Door, skill: melee, attack: 6, guard: 7, range: close}]
    powers:
      - {name: Buffer Stop, timing: auto, cover: free, guard: 4, cost: 2, uses: 1/round}
      - {name: Shunt, timing: major, skill: melee, dice: 2, critical: 8, attack: 8, inflicts: [rigor], cost: 4}

leads:
  - title: The sleepwalkers
    skills: ["info:rumor", "info:police"]
    tiers:
      6: Eleven people have walked out across the mud, each on a night when the bell rang.
      9: Every one of their families came from the drowned village.
  - title: The village
    skills: ["info:academic", "knowledge:history"]
    tiers:
      7: It was flooded sixty years ago. The register lists one more resident than was ever rehoused.
  - title: The bell-ringer
    skills: ["info:UGN", "info:rumor"]
    after: The village
    required: true
    tiers:
      8: He never left the belfry, and the only way to it is over the sluice.
      12: He can ring the great peal only twice, and he will get up once after he falls.

scenes:
  - title: Low Water
    chapter: opening
    with: [Rin, all]
    note: >-
      A drought has emptied the reservoir, and the village under it is back. Each night its bell rings, and someone
      from the town walks out across the mud. Ask each player whom they know among the missing.

  - title: The Records Office
    chapter: middle
    with: [Mei, all]
    note: >-
      Each PC may look into one lead, and spend savings for +1 apiece. If nobody finds the way to the bell-ringer,
      open another scene and let them try again.
    combatants:
      - {name: Archivist, side: ally, mind: 3, max_hp: 10, note: Was six when the valley was flooded.}

  - title: The Sluice Gate
    with: [Goro, all]
    note: >-
      Shapes of silt climb out of the channel. Begin the fight once someone steps on to the walkway. It should last
      one round. The last to fall drops a child's wet shoe.
    combatants:
      - name: Wader
        count: 3
        at: 8
        troop: true
        body: 4
        max_hp: 14
        initiative: 5
        evasion: 8
        skills: {melee: 2}
        weapons: [{name: Boathook, skill: melee, attack: 6, range: close}]

  - title: The Belfry
    chapter: climax
    with: [Kaito, all]
    note: >-
      The missing stand asleep in the nave while the water comes back. Call for the impulse check (9), and
      fight. Afterwards go to backtrack, where the Ringer's two E-Lois help everyone home.
    combatants:
      - name: Ringer
        at: 15
        body: 5
        sense: 4
        mind: 7
        max_hp: 90
        initiative: 14
        armor: 4
        erosion: 150
        e_lois: [Everyone Comes Home, The Hour That Stays]
        counters: {peals: 2}
        note: Believes that the village lives for as long as someone answers the bell.
        powers:
          - {name: Great Peal, timing: major, check: 9dx8+4, attack: 10, target: area-select, range: sight, spends: {peals: 1}}
          - {name: Undertow, timing: major, check: 9dx8+4, attack: 14, range: sight, inflicts: [rigor]}
          - {name: One More Stroke, timing: auto, revive: 20, uses: 1/scenario}
      - name: Chorister
        count: 2
        at: 8
        troop: true
        sense: 4
        max_hp: 16
        initiative: 7
        evasion: 9
        skills: {ranged: 2}
        weapons: [{name: Cold Hymn, skill: ranged, attack: 6, range: 30}]

  - title: First Rain
    chapter: ending
    with: [Rin, all]
    note: The missing wake on the bank as the reservoir fills. Ask each player who is waiting for them.
