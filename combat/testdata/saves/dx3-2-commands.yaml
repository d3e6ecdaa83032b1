system: dx3
options: {rolls: ask-pcs}
combatants:
  - {name: Rin, side: pc, initiative: 12, max_hp: 27}
  - {name: Rinko, side: pc, initiative: 3, body: 2}
  - {name: 黒鉄 蓮, at: 0, max_hp: 40, body: 2}
  - {name: Agent, count: 2}
  - {name: "with", at: 50}
