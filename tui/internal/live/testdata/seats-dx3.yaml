# Ren has a sheet, and Yui is a card.
system: dx3
title: The Boathouse
combatants:
  - name: Ren
    side: pc
    body: 6
    sense: 5
    skills: {melee: 5, dodge: 2}
    erosion: 64
    lois: [Yui, Ferryman]
    weapons: [{name: Boat Hook, skill: melee, attack: 6, guard: 3, range: close}]
    powers:
      - {name: Undertow, timing: major, skill: melee, dice: 3, critical: 8, attack: 4, cost: 3}
      - {name: Slip, timing: reaction, skill: dodge, dice: 2, cost: 2}
  - {name: Yui, side: pc, at: -6, max_hp: 26, initiative: 8, erosion: 50}
  - name: <b>Eel</b>
    at: 9
    body: 3
    max_hp: 200
    initiative: 2
    evasion: 0
    skills: {ranged: 2}
    weapons: [{name: Spark, skill: ranged, attack: 2, range: 50}]
