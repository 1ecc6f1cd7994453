cards:
  fire-steam: { name: FireSteam, type: steam, cost: free, pays: fire }
  gold-steam: { name: GoldSteam, type: steam, cost: AAA, pays: gold }
  laser-steam: { name: LaserSteam, type: steam, cost: FGG, pays: laser }
  all-steam: { name: AllSteam, type: steam, cost: FGL, pays: any, option: wild-steam }

  pandorama:
    name: Pandorama
    type: landmark
    number: 1
    cost: AA
    abilities:
      - when: always
        effects: [{ do: hand-limit, amount: 2 }]
  fountain-of-youth:
    name: Fountain of Youth
    type: landmark
    number: 2
    cost: GL
    abilities:
      - when: skip
        effects: [{ do: gain, amount: 1 }]
  draguras-wasteland:
    name: Dragura's Wasteland
    type: landmark
    number: 3
    cost: FFF
    abilities:
      - when: construction
        discard: F
        target: wounded-creature
        effects: [{ do: heal, who: target }]
  planetarium:
    name: Planetarium
    type: landmark
    number: 4
    cost: FGL
    abilities:
      - when: construction
        once: true
        effects:
          - { do: move, from: hand, to: history, amount: any, then: [{ do: draw, per: cards-moved }] }
  laser-catalyst:
    name: Laser Catalyst
    type: landmark
    number: 5
    cost: LLLL
    abilities:
      - when: end-phase
        discard: L
        target: player
        effects: [{ do: lose, who: target, amount: 1 }]
  lethargos-temple:
    name: Lethargo's Temple
    type: landmark
    number: 6
    cost: AAAAA
    abilities:
      - when: always
        effects: [{ do: pay-in-time, rates: { fire: 1, gold: 2, laser: 3, any: 1 } }]
  clone-factory:
    name: Clone Factory
    type: landmark
    number: 7
    cost: GGGGG
    abilities:
      - when: before-attack
        discard: G
        once: true
        effects: [{ do: extra-strike }]
  aetherlab:
    name: Aetherlab
    type: landmark
    number: 8
    cost: FGGLL
    abilities:
      - when: construction
        once: true
        effects: [{ do: swap, swaps: { fire-steam: gold-steam, gold-steam: laser-steam } }]

  ichor: { name: Ichor, type: creature, number: 9, cost: FF, hp: 2, copies: 6 }
  cravus:
    name: Cravus
    type: creature
    number: 10
    cost: GG
    hp: 2
    copies: 6
    abilities:
      - when: always
        effects: [{ do: haste }]
  entrophy:
    name: Entrophy
    type: creature
    number: 11
    cost: AAA
    hp: 2
    abilities:
      - when: strike
        effects:
          - do: roll
            faces:
              2: [{ do: unblockable }]
              3: [{ do: strength, amount: 3 }]
              4: [{ do: gain, amount: 4 }]
              5: [{ do: defect }]
              6: [{ do: backfire }]
  meridius:
    name: Meridius
    type: creature
    number: 12
    cost: GGG
    hp: 2
    copies: 6
    abilities:
      - when: always
        effects:
          - { do: strength, per: defender-landmarks }
          - { do: unblockable, if: { count: defender-landmarks, at-least: 3 } }
  meridia:
    name: Meridia
    type: creature
    number: 13
    cost: FFL
    hp: 0
    copies: 6
    abilities:
      - when: always
        effects: [{ do: hp, per: artifacts-in-history }, { do: fragile }]
      - when: always
        option: meridia-exile
        effects: [{ do: exiled-by-reshuffle }]
  time-thief:
    name: Time Thief
    type: creature
    number: 14
    cost: GGL
    hp: 3
    abilities:
      - when: hit
        effects: [{ do: gain, per: strength, if: { count: reflections, at-most: 0 } }]
  rampadon:
    name: Rampadon
    type: creature
    number: 15
    cost: FGGG
    hp: 3
    abilities:
      - when: always
        effects: [{ do: haste }, { do: unblockable }]
  vulcanem: { name: Vulcanem, type: creature, number: 16, cost: FFLL, hp: 6 }

  smoke:
    name: Smoke
    type: artifact
    number: 17
    cost: FF
    copies: 6
    abilities:
      - when: attacked
        effects: [{ do: shield, amount: 1 }]
  dark-matter:
    name: Dark Matter
    type: artifact
    number: 18
    cost: FGL
    copies: 6
    abilities:
      - when: construction
        target: player
        effects:
          - { do: draw, amount: 1 }
          - do: choose
            who: target
            options:
              - { do: move, from: creature, to: history }
              - { do: move, from: hand, to: history, amount: 1 }
              - { do: lose, amount: 2 }
  reflector:
    name: Reflector
    type: artifact
    number: 19
    cost: FLL
    abilities:
      - when: attacked
        target: opponent
        effects: [{ do: redirect }]
  talisman:
    name: Talisman
    type: artifact
    number: 20
    cost: FGGGL
    abilities:
      - when: targeted
        effects: [{ do: cancel }]

  reversal:
    name: Reversal
    type: spark
    number: 21
    cost: FGG
    copies: 6
    abilities:
      - when: bought
        effects: [{ do: move, from: history, to: hand, amount: 1 }]
  faith:
    name: Faith
    type: spark
    number: 22
    cost: GGG
    copies: 6
    abilities:
      - when: bought
        effects: [{ do: draw, amount: 1 }, { do: gain, amount: 3 }]
  threat:
    name: Threat
    type: spark
    number: 23
    cost: FGL
    copies: 6
    abilities:
      - when: bought
        target: landmark
        effects:
          - do: choose
            who: target
            options: [{ do: pay, amount: 2, per: landmarks }, { do: destroy }]
  confiscation:
    name: Confiscation
    type: spark
    number: 24
    cost: GGLL
    copies: 6
    abilities:
      - when: bought
        target: opponent
        effects: [{ do: take, who: target }]
