system: dx3
title: Twelve on the platform
combatants:
  - {name: Blade, count: 2, side: pc, body: 6, erosion: 70, lois: 4, skills: {melee: 4}, weapons: [{name: Sword, attack: 9, guard: 3}]}
  - {name: Archer, count: 2, side: pc, at: -8, sense: 6, erosion: 85, lois: 5, skills: {ranged: 4}, weapons: [{name: Bow, attack: 7, range: 60}]}
  - {name: Thug, count: 4, at: 0, body: 4, max_hp: 20, skills: {melee: 2}, weapons: [{name: Pipe, attack: 5}]}
  - {name: Lookout, count: 3, at: [12, 6], sense: 3, max_hp: 15, weapons: [{name: Pistol, attack: 3, range: 20}]}
  - {name: Boss, at: 24, max_hp: 120, initiative: 15, powers: [{name: Hail, timing: major, check: 9dx8+4, attack: 14, range: sight}]}
