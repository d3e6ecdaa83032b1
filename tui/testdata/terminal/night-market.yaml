system: dx3
title: 夜市的最後一盞燈
combatants:
  - {name: 林雨晴, side: pc, sense: 6, mind: 2, erosion: 88, lois: 5, at: -8, skills: {ranged: 5},
     weapons: [{name: 霜弓, skill: ranged, attack: 9, range: 100}],
     powers: [{name: 流星箭, timing: major, skill: ranged, dice: 3, critical: 8, attack: 6, cost: 4}]}
  - {name: 陳鐵山, side: pc, body: 7, max_hp: 48, armor: 6, erosion: 102, lois: 4, titus: 1, skills: {melee: 4},
     weapons: [{name: 鐵鍋, skill: melee, attack: 7, guard: 5}]}
  - {name: 小滿, side: pc, mind: 5, erosion: 71, lois: 6, at: -8, skills: {rc: 4},
     powers: [{name: 燈火, timing: major, skill: rc, attack: 10, range: sight, cost: 3}]}
  - {name: 紙人, count: 3, at: 0, body: 3, max_hp: 18, initiative: 5, weapons: [{name: 紙刃, attack: 5}]}
  - {name: 提燈人, at: 16, body: 4, max_hp: 110, initiative: 12, armor: 4, erosion: 140,
     powers: [{name: 熄燈, timing: major, check: 9dx8+4, attack: 14, range: sight}]}
  - {name: 夜梟, at: 30, sense: 4, max_hp: 24, statuses: [flying], weapons: [{name: 羽針, skill: ranged, attack: 6, range: 60}]}
