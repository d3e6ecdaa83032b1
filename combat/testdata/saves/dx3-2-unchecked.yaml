{system: dx3, combatants: [{name: Aoi, side: pc, erosion: 32, lois: 2}, {name: Bo, side: pc, erosion: 40}]}
