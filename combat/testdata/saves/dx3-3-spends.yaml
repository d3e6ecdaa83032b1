system: dx3
combatants:
  - name: Rin
    side: pc
    initiative: 12
    body: 2
    counters: {Savings: 6, ammo: 1/3}
    weapons: [{name: Derringer, skill: ranged, range: 20, guard: 1, spends: {ammo: 1}}]
    powers:
      - {name: Tip, timing: auto, target: self, spends: savings 4}
      - {name: Toast, timing: auto, target: self, spends: {savings: 3}}
  - {name: Imp, count: 2, at: 0, initiative: 1, counters: ammo 2}
