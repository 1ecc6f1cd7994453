"""Small random changes to a plan, for a search to try."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import LUNAR, NONE, SEGMENTS, SOLAR, VALUES
from chronotable.games.take_time.rules.clock import DEALT
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.resolution import Colours, Extreme
from chronotable.games.take_time.search.ghosts import OTHER_COLOUR, Ghosts, banned_at
from chronotable.games.take_time.search.weight_sums import clip, zeros
from chronotable.kernel.chance import Chance

_MOST_OPENERS: Final = 4


class Variation:
    def __init__(self, face: Face, chance: Chance) -> None:
        self.face: Final = face
        self.chance: Final = chance
        self._colours: Final = zeros(SEGMENTS)  # that an icon demands there, or NONE
        self._bans: Final = zeros(SEGMENTS)
        # Elsewhere a colour would be one more thing to keep in mind, for little gain.
        self._colours_matter = False
        for segment in range(i64(SEGMENTS)):
            self._colours[segment] = NONE
            self._bans[segment] = banned_at(face.clock, segment)
        for rule in face.clock.rules:
            if isinstance(rule, Colours) and not face.clock.dial_turns():
                only: i64 = SOLAR if rule.solar else LUNAR
                self._colours[rule.column] = OTHER_COLOUR if rule.solar and rule.lunar else only
            elif isinstance(rule, Colours) or (isinstance(rule, Extreme) and rule.colour != NONE):
                self._colours_matter = True

    def vary(self, ghosts: Ghosts) -> None:
        self._change(ghosts)
        while self.chance.below(3) == 0:
            self._change(ghosts)
        self.fit(ghosts)

    def fit(self, ghosts: Ghosts) -> None:
        """Leaves a ghost for each card that will be played, each as its segment's icons allow."""
        if self.face.clock.draws or ghosts.count != DEALT:
            self._fit_draws(ghosts)
        for ghost in range(ghosts.count):
            segment = ghosts.segments[ghost]
            if self._colours[segment] != NONE or not self._colours_matter:
                ghosts.colours[ghost] = self._colours[segment]
            for step in range(i64(1), i64(2 * VALUES)):  # outwards, to the nearest that is allowed
                value = ghosts.values[ghost]
                if 1 <= value <= VALUES and not self._bans[segment] >> value - 1 & 1:
                    break
                ghosts.values[ghost] += step if step & 1 else -step
            ghosts.values[ghost] = clip(ghosts.values[ghost], 1, VALUES)
        ghosts.link()

    def _fit_draws(self, ghosts: Ghosts) -> None:
        face = self.face.copy()
        dealt: i64 = DEALT
        while face.turn < dealt:
            if face.turn == ghosts.count:
                ghosts.add(self.chance.below(SEGMENTS), 2 + self.chance.below(6), NONE)
            segment = ghosts.segments[face.turn]
            dealt = face.dealt_after(segment, dealt)
            face.advance(segment)
        ghosts.count = dealt

    def _change(self, ghosts: Ghosts) -> None:
        chance = self.chance
        one, other = chance.below(ghosts.count), chance.below(ghosts.count)
        step = (2 * chance.below(2) - 1) * (1 + i64(chance.below(3) == 0))
        kind = chance.below(20 if self._colours_matter else 19)
        if kind < 6:
            ghosts.values[one] = clip(ghosts.values[one] + step, 1, VALUES)
            if kind < 2:
                ghosts.values[other] = clip(ghosts.values[other] - step, 1, VALUES)
        elif kind < 9:
            _reorder(ghosts, one, clip(one + step, 0, ghosts.count - 1))
        elif kind < 11:
            _reorder(ghosts, one, other)
        elif kind < 12:
            _swap(ghosts, one, other)
        elif kind < 15:
            segment = ghosts.segments[one]
            ghosts.segments[one] = ghosts.segments[other]
            ghosts.segments[other] = segment
        elif kind < 18:
            ghosts.segments[one], ghosts.colours[one] = chance.below(SEGMENTS), NONE
        elif kind < 19:
            self._change_habit(ghosts)
        else:
            ghosts.colours[one] = chance.below(4) - 1

    def _change_habit(self, ghosts: Ghosts) -> None:
        kind = self.chance.below(4)
        if kind == 0:
            ghosts.show_from = 2 + self.chance.below(2)
        elif kind == 1:
            ghosts.shift = 0 if ghosts.shift else 1 if self.face.clock.by_difference else -1
        else:
            run = self.chance.below(_MOST_OPENERS + 1)
            ghosts.openers = (1 << run) - 1 << (VALUES - run) * self.chance.below(2)


def _reorder(ghosts: Ghosts, ghost: i64, to: i64) -> None:
    while ghost != to:
        neighbour = ghost + 1 if ghost < to else ghost - 1
        _swap(ghosts, ghost, neighbour)
        ghost = neighbour


def _swap(ghosts: Ghosts, one: i64, other: i64) -> None:
    segments, values, colours = ghosts.segments, ghosts.values, ghosts.colours
    segments[one], segments[other] = segments[other], segments[one]
    values[one], values[other] = values[other], values[one]
    colours[one], colours[other] = colours[other], colours[one]
