"""Where each of the look-up tables that bots practise lies among their weights.

A place is a segment counted clockwise from the plan's Hand, so a plan fits a dial at any angle.
Plans are stored in this order: after a change here, raise their FORMAT and rebuild them.
"""

from typing import Final

PLACES: Final = 6
SIZES: Final = 4  # cards already in a pile: 0, 1, 2, more
STAGES: Final = 12  # cards still to be placed, less one
RANKS: Final = 12  # a card's value, less one
STANDINGS: Final = 9  # a hand has no, one or more cards above a card, and below it
KEPT: Final = 13  # a value that stays in the hand, or 0 for none
TOTALS: Final = 32
BASES: Final = 24  # a pile's total before the card
GAPS: Final = 19  # -9 to 9
MARGINS: Final = 9  # -4 to 4
SURPRISES: Final = 13  # -6 to 6
ALLOWANCES: Final = 4
PATTERNS: Final = 729  # each pile has no card, one, or more
BIRD_STATES: Final = 18  # its place, and 0, 1 or 2 crossings still needed
EXTREME_RULES: Final = 3
SKIPS: Final = 13  # 0 to 11, and then a place with no ghost left
OFFSETS: Final = 24  # -11 to 11, and then a card that the ghost bars

# About a place.
ROOM: Final = 0
PATTERN: Final = ROOM + PLACES * SIZES * STAGES
SLACK: Final = PATTERN + PATTERNS * PLACES
BIRD_WHEN: Final = SLACK + SIZES * PLACES
BIRD_ROOM: Final = BIRD_WHEN + BIRD_STATES * PLACES * STAGES
DIAL_WHEN: Final = BIRD_ROOM + BIRD_STATES * PLACES * SIZES
DIAL_ROOM: Final = DIAL_WHEN + PLACES * PLACES * STAGES
# About a card.
ORDER: Final = DIAL_ROOM + PLACES * PLACES * SIZES
STANDING: Final = ORDER + STAGES * RANKS
HIGHEST_KEPT: Final = STANDING + STAGES * STANDINGS
LOWEST_KEPT: Final = HIGHEST_KEPT + STAGES * RANKS * KEPT
# About a card at a place.
FIT: Final = LOWEST_KEPT + STAGES * RANKS * KEPT
COLOUR: Final = FIT + PLACES * SIZES * RANKS
WHEN: Final = COLOUR + PLACES * 3 * 3 * 2
TOTAL: Final = WHEN + PLACES * STAGES * RANKS
BELOW: Final = TOTAL + PLACES * SIZES * TOTALS
ABOVE: Final = BELOW + PLACES * 3 * 3 * GAPS
TOTAL_WHEN: Final = ABOVE + PLACES * 3 * 3 * GAPS
BELOW_WHEN: Final = TOTAL_WHEN + PLACES * STAGES * TOTALS
ABOVE_WHEN: Final = BELOW_WHEN + PLACES * STAGES * GAPS
ONTO: Final = ABOVE_WHEN + PLACES * STAGES * GAPS
DISORDER: Final = ONTO + PLACES * BASES * RANKS
DIFFERENCE: Final = DISORDER + STAGES * GAPS
EXTREME: Final = DIFFERENCE + PLACES * SIZES * RANKS
FIRST: Final = EXTREME + EXTREME_RULES * 2 * 2 * 3 * MARGINS
LINK: Final = FIRST + 2 * PLACES * PLACES * MARGINS
SPREAD: Final = LINK + PLACES * 3 * 3 * GAPS
# About showing a card.
SHOW_WHEN: Final = SPREAD + 2 * SIZES * GAPS
SHOW_SURPRISE: Final = SHOW_WHEN + ALLOWANCES * STAGES
SHOW_LATE: Final = SHOW_SURPRISE + SIZES * SURPRISES
SHOW_FIT: Final = SHOW_LATE + STAGES * SURPRISES
# About starting.
START_HIGH: Final = SHOW_FIT + (PLACES + 1) * SIZES * RANKS
START_LOW: Final = START_HIGH + 3 * RANKS
# The likely value of a face-down card. The seventh place is a neighbour's hand.
GUESS_FIT: Final = START_LOW + 3 * RANKS
GUESS_WHEN: Final = GUESS_FIT + (PLACES + 1) * SIZES * 2
GUESS_TOTAL: Final = GUESS_WHEN + (PLACES + 1) * STAGES
GUESS_AFTER: Final = GUESS_TOTAL + (PLACES + 1) * TOTALS
WEIGHTS: Final = GUESS_AFTER + (PLACES + 1) * RANKS
# Only with ghosts on the dial: how many a place passes over, and how far a card is from its own.
PASSED_OVER: Final = WEIGHTS
OFF_GHOST: Final = PASSED_OVER + STAGES * SKIPS
SHOW_OFF_GHOST: Final = OFF_GHOST + STAGES * OFFSETS
WEIGHTS_WITH_GHOSTS: Final = SHOW_OFF_GHOST + RANKS
