system: dx3
combatants:
  - name: Bull
    at: 0
    initiative: 20
    max_hp: 50
    powers: [{name: Gore, timing: major, attack: 0, target: 3, range: 20}]
  - {name: Calf, at: 0, initiative: 1, max_hp: 50}
  - name: Fox
    side: pc
    at: 0
    initiative: 9
    max_hp: 30
    powers:
      - {name: Nip, timing: reaction, counter: true, attack: 0, cost: 2}
      - {name: Sear, timing: reaction, counter: true, attack: 0, then: [{when: hit, who: attacker, inflicts: [dazed]}]}
      - {name: Hush, timing: auto, cancels: true, range: sight, cost: 4}
      - {name: Lure, timing: auto, draws: true}
  - name: Hare
    side: pc
    at: 0
    initiative: 5
    max_hp: 30
    powers: [{name: Kick, timing: reaction, counter: true, attack: 0, then: [{when: hit, inflicts: [rigor]}]}]
