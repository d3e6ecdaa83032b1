system: dx3
title: Every field
options: {rolls: auto, erosion_table: core}
combatants:
  - name: Aya
    side: pc
    initiative: 20
    body: 3
    social: 2
    guard: 1
    note: Left-handed.
    resurrect: 2
    lois: 3
    d_lois: [Lantern Keeper]
    skills: {melee: 1, dodge: 1, ride: 1, ranged: 1, perception: 1, art: 1, rc: 1, knowledge: 1, negotiation: 1, procure: 1, info: 1}
    weapons: [{name: Axe, attack: 2, initiative: -1, note: Chipped.}, {name: Sling, range: 30}]
    vehicles: [{name: Cart, move: 9, note: It squeaks.}]
    powers:
      - name: Everything
        timing: major
        stat: mind
        weapon: none
        note: Each band states all anew.
        attack: 1D10+1
        cost: 1D10
        target: single
        range: sight
        no_guard: true
        inflicts: [soaked, "hatred:Pal"]
        inflicts_on: hit
        grants: {move: 1, flying: true, stealth: true, for: 2, self: true}
        bands:
          200: {check: 5dx8+1, dice: 1, bonus: 1, critical: -1, critical_floor: 7, attack: 1, guard: 1, cost: 1, heal: 1,
            reduce: 1, revive: 1, target: 2, range: weapon, inflicts: [soaked, "hatred:Pal", taint:2], inflicts_on: damage,
            grants: {dice: 1, flying: true, stealth: true, for: 2, self: true}, cover: normal, extra_turn: true,
            ignore_armor: true, no_guard: true, no_dodge: true}
          300: {target: scene-select, grants: {dice: 1, until: turn}}
      - {name: Heave, timing: major, stat: body, skill: rc, attack: 1, uses: 0/turn}
      - {name: Peer, timing: major, stat: sense, attack: 1, uses: 0/round}
      - {name: Boast, timing: major, stat: social, attack: 1, uses: 0/scenario}
      - {name: Hum, timing: major, skill: rc, attack: 1}
      - {name: Brace, timing: major, target: self, range: close, heal: 1}
      - {name: Late, timing: [initiative, reaction, cleanup], heal: 1}
      - {name: Duet, combine: [Hum]}
      - {name: Spur, timing: auto, attack: 1D10}
      - {name: Shell, timing: auto, guard: 1D10}
      - {name: Knack, timing: [major, constant], heal: 1}
  - {name: Pal, side: ally, initiative: 2, body: 1, max_hp: 9}
  - {name: Card, side: pc, initiative: 1, max_hp: 9}
  - {name: Ogre, at: 0, initiative: 5, body: 2, max_hp: 200, e_lois: 1, vehicles: [{name: Boar}]}
  - {name: Imp, count: 2, secret: true, at: 30, body: 1}
