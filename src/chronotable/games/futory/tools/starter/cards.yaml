# A cost is 'free', or letters: F for Fire, G for Gold, L for Laser, and A for any Steam.
# The text on a card is written from its abilities, so the two always agree.
cards:
  rust-hound:  # the key, which moves and positions use
    name: Rust Hound
    type: creature
    cost: FFG
    hp: 3  # also the strength of its attack
    abilities:
      - when: hit
        effects: [{ do: draw, amount: 1 }]

  water-clock:
    name: Water Clock
    type: landmark
    cost: GG
    copies: 2
    emblem: hourglass
    abilities:
      - when: construction
        once: true  # each turn; without it, and with no `discard` cost, it could be used for ever
        discard: F
        effects: [{ do: gain, amount: 1 }]

  short-circuit:
    name: Short Circuit
    type: spark  # it acts when it is bought, and is gone
    cost: FGG
    abilities:
      - when: bought
        target: opponent
        effects:
          - do: roll
            faces:
              1: [{ do: lose, amount: 1 }]
              5: [{ do: lose, who: target, amount: 4 }]
              6: [{ do: lose, who: target, amount: 6 }]

# Line drawings: the data of one SVG path, in a square of 48 units.
emblems:
  hourglass: M12 5h24M12 43h24M15 5c0 14 18 24 18 38M33 5c0 14-18 24-18 38M20 38h8
