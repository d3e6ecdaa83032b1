system: dx3
combatants:
  - {name: Aya, side: pc, initiative: 15, body: 3, vehicles: [{name: Bike, skill: "ride:bike", attack: 2, armor: 4, initiative: -1, dash: 100}]}
  - {name: Ben, side: pc, initiative: 10, body: 1}
  - {name: Wolf, at: 10, initiative: 5, body: 2}
  - {name: Crow, at: 20, initiative: 4, body: 1, statuses: [flying]}
