system: dx3
combatants:
  - name: Ren
    side: pc
    initiative: 20
    body: 2
    mind: 2
    max_hp: 50
    powers:
      - {name: Dart, timing: major, skill: rc, attack: LV, range: sight, tags: [wind]}
      - {name: Gust, timing: major, skill: rc, attack: 4, range: sight, requires: {with: [wind]}}
      - {name: "Aim：Orcus", timing: major, skill: rc, dice: 1}
      - {name: Pin, timing: major, skill: rc, attack: 4, range: sight, requires: {with: [Aim]}}
      - {name: Solo, timing: major, skill: rc, attack: 4, range: sight, requires: {with: alone}}
      - {name: Fangs, timing: minor, then: [{who: self, creates: {name: hands, attack: 3}}]}
      - {name: Wings, timing: minor, target: self, grants: flying}
      - {name: Bite, timing: major, skill: rc, attack: 1, range: sight, requires: {self: [Fangs]}}
      - {name: Swoop, timing: major, skill: rc, attack: 1, range: sight, requires: {self: [Wings, -berserk]}}
      - {name: Charge, timing: major, skill: rc, attack: 1, range: sight, requires: {self: [moved]}}
      - {name: Ambush, timing: major, skill: rc, attack: 1, range: sight, requires: {target: [-acted, -engaged], round: 1}}
      - {name: Late, timing: major, skill: rc, attack: 1, range: sight, requires: {round: 2}}
      - {name: Pounce, timing: major, members: [Fangs, Bite], attack: 9, range: sight}
      - {name: Twist, timing: major, skill: rc, attack: 1, range: sight, then: [{when: hit, if: {target: [-dazed], with: [Dart]}, lose: 7}]}
      - {name: Net, timing: major, skill: rc, range: sight, against: {dice: -1, critical: 1, score: -2}}
      - {name: Haze, timing: minor, target: self, against: {dice: -2}}
      - {name: Glare, timing: auto, against: {dice: -2}}
      - {name: Lull, timing: major, skill: rc, range: sight, harmless: true, inflicts: [dazed], then: [{when: damage, lose: 5}]}
      - {name: Bleed, timing: major, skill: rc, range: sight, amount: 6, hp_cost: X, attack: "min(X*2, 9)"}
      - {name: Luck, timing: major, skill: rc, range: sight, attack: 0, bonus: 1D10+1}
      - {name: Nudge, timing: auto, bonus: 1D10}
      - {name: Surge, timing: minor, target: self, grants: {level: 2, only: [wind]}}
      - {name: Ward, timing: minor, target: self, grants: {armor: 5, until: [down, scenario]}}
      - {name: Focus, timing: minor, target: self, grants: {attack: 5, until: [attack, round]}}
      - {name: Vines, timing: auto, range: sight, grants: {dice: -1, shake: major}}
      - {name: Parry, timing: auto, target: self, reduce: 5, requires: {attack: [single, -melee]}}
      - {name: Instinct, timing: reaction, skill: dodge, despite: [berserk]}
      - {name: Hard, timing: constant, grants: {armor: 3}, requires: {self: [berserk]}}
  - name: Ogre
    initiative: 10
    body: 2
    max_hp: 60
    powers:
      - {name: Rise, timing: auto, target: self, revive: 1, despite: [pressure, dead], uses: シナリオ1回}
      - {name: Vanish, timing: auto, despite: [pressure, down], then: [{who: self, leaves: true}]}
      - {name: Hurry, timing: initiative, target: self, extra_turn: true, uses: 1ラウンドに1回まで}
      - {name: Shed, timing: auto, despite: [pressure], then: [{who: self, cures: all, lose: cured*5}]}
      - {name: Growl, timing: auto, target: self, dice: 1個}
      - {name: Volley, timing: メジャー／リア, skill: 〈射撃〉〈RC〉, fixed_score: 20, fixed_damage: 15点, range: 視界, cost: ―}
      - {name: Storm, timing: major, skill: rc, fixed_score: 20, fixed_damage: 15, range: sight, target: 範囲（選択）}
  - {name: Drone, initiative: 1, evasion: 12, max_hp: 30, body: 1}
  - {name: Token, side: pc, initiative: 5, body: 3, 浸食率: 40}
