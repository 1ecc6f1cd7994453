# Ten cards, of all six types, that the code has never heard of.
format: 1
game: futory
name: tinkers
title: The Tinkers
extends: unity
cards:
  blood-moon:
    name: Blood Moon
    type: destiny
    abilities: { when: revealed, effects: { do: strength, who: each, amount: 2, turns: 3 } }
  martyr:
    name: Martyr
    type: creature
    cost: FF
    hp: 1
    abilities: { when: defeated, effects: { do: lose, who: opponents, amount: 2 } }
  mill-wheel:
    name: Mill Wheel
    type: landmark
    cost: FF
    abilities: { when: reshuffle, effects: { do: gain, amount: 2 } }
  erosion:
    name: Erosion
    type: spark
    cost: FF
    abilities:
      when: bought
      effects:
        { do: move, who: opponents, from: future, to: history, amount: 2, then: { do: lose, per: cards-moved } }
  ember-steam:
    name: EmberSteam
    type: steam
    cost: A
    pays: fire
    abilities:
      - when: bought
        effects: [{ do: lose, who: opponents, amount: 1 }]
  sundial:
    name: Sundial
    type: landmark
    cost: GG
    abilities:
      - when: turn-start
        effects: [{ do: gain, amount: 2, if: { count: time-points, at-most: 6 } }]
  foundry:
    name: Foundry
    type: landmark
    cost: FFG
    abilities:
      - when: always
        effects: [{ do: hp, amount: 1 }, { do: haste }]
  magpie:
    name: Magpie
    type: creature
    cost: FG
    hp: 1
    abilities:
      - when: hit
        effects: [{ do: take-random, who: defender }]
  herald:
    name: Herald
    type: creature
    cost: GL
    hp: 3
    abilities:
      - when: summoned
        effects: [{ do: move, from: history, to: hand, only: artifact, may: true }]
  thorns:
    name: Thorns
    type: artifact
    cost: FG
    abilities:
      - when: attacked
        target: opponent
        effects: [{ do: lose, who: target, amount: 1 }, { do: shield, amount: 2 }]
  war-drum:
    name: War Drum
    type: artifact
    cost: GA
    abilities:
      - when: construction
        effects: [{ do: strength, per: cards-in-hand }]
  gamble:
    name: Gamble
    type: spark
    cost: AA
    abilities:
      - when: bought
        effects:
          - do: roll
            faces:
              1: [{ do: lose, amount: 3 }]
              6: [{ do: extra-turn }]
  purge:
    name: Purge
    type: spark
    cost: FF
    abilities:
      - when: bought
        effects:
          - do: move
            from: hand
            to: abyss
            amount: 2
            may: true
            then: [{ do: draw, per: cards-moved }]
  tithe:
    name: Tithe
    type: destiny
    abilities:
      - when: revealed
        effects:
          - do: choose
            who: each
            options: [{ do: pay, amount: 3 }, { do: move, from: landmarks, to: history }]
  dynamo:
    name: Dynamo
    type: landmark
    cost: FF
    abilities:
      - { when: turn-start, effects: { do: add-counters } }
      - { when: construction, spend: 3, effects: { do: lose, who: opponents, amount: 2 } }
  fuse:
    name: Fuse
    type: landmark
    cost: FG
    abilities:
      - { when: bought, effects: { do: add-counters, amount: 2 } }
      - { when: turn-start, effects: { do: add-counters } }
      - when: skip
        effects:
          - { do: lose, who: opponents, per: counters, if: { count: counters, at-least: 4 } }
          - { do: remove-counters, per: counters }
  larva:
    name: Larva
    type: creature
    cost: FF
    hp: 1
    abilities:
      - { when: turn-start, effects: { do: add-counters } }
      - { when: always, effects: { do: hp, per: counters } }
