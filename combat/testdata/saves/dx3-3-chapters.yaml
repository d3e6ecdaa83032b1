system: dx3
combatants:
  - {name: Ann, side: pc, erosion: 50, lois: 3}
  - {name: Ben, side: pc, erosion: 60, lois: 3}
scenes:
  - {title: Omen, chapter: opening, with: none}
  - {title: ミドル1, with: [Ben, all]}
  - {title: Left door, with: Ann}
  - {title: Right door, with: Ann}
  - {title: Endings Cafe}
  - {title: 高潮：屋頂, combatants: [{name: Wolf, max_hp: 5}]}
  - {title: 【结局】家, with: [Ann]}
  - {title: Station, with: [Ben]}
