system: dx3
title: The toll bridge
combatants:
  - {name: Rin, side: pc, initiative: 12, max_hp: 27, erosion: 50}
  - {name: Mei, side: pc, initiative: 9, max_hp: 27, erosion: 50}
  - {name: Jun, side: pc, initiative: 8, max_hp: 27, erosion: 50}
  - {name: Sho, side: pc, initiative: 7, max_hp: 27, erosion: 50}
  - name: Troll
    at: 0
    initiative: 1
    max_hp: 200
    powers: [{name: Sweep, timing: major, check: 1dx11+20, attack: 2, target: area-select}]
