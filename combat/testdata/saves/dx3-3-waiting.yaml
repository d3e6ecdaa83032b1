system: dx3
combatants:
  - name: Wren
    side: pc
    at: 0
    initiative: 20
    body: 3
    max_hp: 30
    erosion: 40
    lois: 2
    powers:
      - {name: Spark, timing: auto, uses: 1/scene, read: none, unread: [it glows]}
      - name: Storm
        timing: major
        attack: 1
        read: part
        then:
          - {when: hit, blockade: true}
          - {when: hit, ends: [Spark], restores: [Spark], pulls: true, readies: true}
          - {when: after, who: self, spare_minor: true}
          - {when: damage, leaves: true}
          - {when: hit, up_to: 2, for_good: true, cures: all}
          - {when: hit, choose: status, cures: all}
      - name: Flood
        timing: major
        read: whole
        attack: 1
        bands:
          100: {against: {dice: -1}, amount: 2, despite: [rigor], fixed_damage: X, fixed_score: 9, keeps_target: true, no_cover: true,
                raises: 1, requires: {self: wounded}, steady: true}
          160: {harmless: true}
      - {name: Root, timing: reaction, brace: 1, bands: {100: {brace: 2}}}
      - name: Thorn
        timing: auto
        amount: 3
        then: [{who: self, cures: all, creates: {name: Briar, attack: X+cured, inflicts: [rigor], inflicts_on: damage}}]
      - name: Forge
        timing: auto
        amount: 3
        then: [{who: self, creates: {name: Nail, attack: X, inflicts: [dazed], until: [hurt, round], while: Spark, shake: minor}}]
      - {name: Knack, timing: auto, then: [{who: self, choose: skill, grants: {dice: 1}}]}
      - name: Menace
        timing: auto
        target: self
        grants: {against_critical: 1, against_guard: -1, against_score: -1, no_cover: true, steady: true, until: [scenario]}
      - {name: Limp, timing: auto, target: self, grants: {move: -1, until: [move, hurt, round]}}
      - {name: Calm, timing: auto, target: self, grants: {dice: 1, only: [impulse]}}
      - {name: Riposte, timing: auto, target: self, requires: {self: dodged}, heal: 1}
      - {name: Rest, timing: auto, target: self, requires: {self: acted}, heal: 1}
      - {name: Pry, timing: auto, requires: {target: guarded}, heal: 1}
      - {name: Lend, timing: auto, requires: {target: other}, heal: 1}
      - {name: Sweep, timing: major, attack: 1, requires: {attack: area}}
      - {name: Reap, timing: major, attack: 1, then: [{when: damage, who: self, creates: {name: Bone, attack: dealt, inflicts: [dazed]}}]}
      - {name: Bark, timing: auto, target: self, reduce: 3, then: [{when: hit, creates: {name: Splinter, attack: prevented, inflicts: [dazed]}}]}
  - {name: Ox, at: 0, initiative: 5, max_hp: 30, covers: true}
