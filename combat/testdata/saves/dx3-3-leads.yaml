system: dx3
combatants:
  - name: Ann
    side: pc
    social: 1
    skills: {"info:police": 3}
    lois: [Aunt]
    titus: [Old friend]
    counters: {savings: 4}
    powers: [{name: Charm, timing: major, skill: negotiation, bonus: 5, cost: 2}]
  - {name: Ben, side: pc, social: 1}
leads:
  - {title: Cellar, skills: ["info:UGN"], after: "Van:10", tiers: {5: It is flooded.}}
  - {title: Van, skills: ["info:rumor", "info:police", negotiation], tiers: {10: It was stolen., 7: It is white.}}
  - {title: Driver, skills: ["info:rumor"], after: Van, tiers: {6: He limps.}}
scenes: [{title: Town, with: all}]
