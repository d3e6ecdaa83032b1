system: dx3
title: The pier
combatants:
  - name: Aoi
    side: pc
    body: 4
    sense: 3
    erosion: 64
    skills: {melee: 4}
    weapons: [{name: Blade, skill: melee, attack: 9}]
  - {name: Ren, side: pc, at: -5}
  - {name: Golem, at: 0, body: 3, max_hp: 40}
  - {name: Lurker, at: 30, max_hp: 12, initiative: 1, secret: true}
