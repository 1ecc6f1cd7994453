cards:
  healing-tree:
    name: Healing Tree
    type: destiny
    number: 25
    abilities:
      - when: revealed
        effects:
          - do: move
            who: each
            from: hand
            to: history
            amount: any
            then: [{ do: gain, per: cards-moved }]
  freeze:
    name: Freeze
    type: destiny
    number: 26
    abilities:
      - when: revealed
        effects:
          - { do: end-turn, amount: 1 }
  dragon-throne:
    name: Dragon Throne
    type: destiny
    number: 27
    abilities:
      - when: revealed
        target: opponent
        effects:
          - { do: take-random, who: target }
  unstoppable-force:
    name: Unstoppable Force
    type: destiny
    number: 28
    abilities:
      - when: revealed
        effects:
          - { do: strength, amount: 1 }
          - { do: unblockable }
          - { do: no-response }
  truce:
    name: Truce
    type: destiny
    number: 29
    abilities:
      - when: revealed
        effects:
          - { do: no-attack }
  voider:
    name: Voider
    type: destiny
    number: 30
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: history, to: abyss, amount: 2, may: true }
  space-voider:
    name: Space Voider
    type: destiny
    number: 31
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: history, to: abyss, amount: 4, may: true }
  eternal-hour:
    name: Eternal Hour
    type: destiny
    number: 32
    abilities:
      - when: revealed
        effects:
          - { do: lose, who: most-time, amount: 4 }
  great-flood:
    name: Great Flood
    type: destiny
    number: 33
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: landmarks, to: abyss, amount: 1 }
  laser-bomb:
    name: Laser Bomb
    type: destiny
    number: 34
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: creature, to: abyss }
  daredevils-reward:
    name: Daredevil's Reward
    type: destiny
    number: 35
    abilities:
      - when: revealed
        effects:
          - { do: copy, who: least-time }
  lethargos-approach:
    name: Lethargo's Approach
    type: destiny
    number: 36
    abilities:
      - when: revealed
        effects:
          - { do: lose, who: each, amount: 1 }
  sacrifice:
    name: Sacrifice
    type: destiny
    number: 37
    abilities:
      - when: revealed
        effects:
          - { do: lose, amount: d6 }
  break-of-dawn:
    name: Break of Dawn
    type: destiny
    number: 38
    abilities:
      - when: revealed
        effects:
          - { do: gain, amount: d6 }
  sandstorm:
    name: Sandstorm
    type: destiny
    number: 39
    abilities:
      - when: revealed
        effects:
          - { do: face-down, who: each }
  wormhole:
    name: Wormhole
    type: destiny
    number: 40
    abilities:
      - when: revealed
        effects:
          - { do: regather, who: each }
          - { do: draw, who: each, amount: 3 }
  draguras-command:
    name: Dragura's Command
    type: destiny
    number: 41
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: hand, to: history, amount: 1 }
  rulas-support:
    name: Rula's Support
    type: destiny
    number: 42
    abilities:
      - when: revealed
        effects:
          - { do: draw, who: each, amount: 1 }
  contermination:
    name: Contermination
    type: destiny
    number: 43
    abilities:
      - when: revealed
        effects:
          - { do: close }
  nocturas-night:
    name: Noctura's Night
    type: destiny
    number: 44
    abilities:
      - when: revealed
        effects:
          - { do: lose-day-die, who: each }
  sunken-city:
    name: Sunken City
    type: destiny
    number: 45
    abilities:
      - when: revealed
        effects:
          - { do: move, who: each, from: history, to: hand, amount: 1, may: true }
  kyros-destiny:
    name: Kyro's Destiny
    type: destiny
    number: 46
    abilities:
      - when: revealed
        effects:
          - { do: borrow-spark }
  chrono-machine:
    name: Chrono Machine
    type: destiny
    number: 47
    abilities:
      - when: revealed
        effects:
          - { do: extra-turn }
  meridias-revenge:
    name: Meridia's Revenge
    type: destiny
    number: 48
    abilities:
      - when: revealed
        target: player
        effects:
          - { do: lose, who: target, per: artifacts-in-history }
