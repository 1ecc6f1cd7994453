"""Which numbers of cards at each segment the placement rules can lead to, whatever the cards."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, SEGMENTS, clockwise
from chronotable.games.take_time.rules.face import OPEN, Face

_BITS: Final = 5  # for each segment's count, in one number


class CardCounts:
    def __init__(self, face: Face, dealt: i64) -> None:
        self.face = face
        self.dealt = dealt
        self.dial_turns = face.clock.dial_turns()
        self.crossings = face.clock.crossings_needed
        self._known: dict[int, int] = {}

    def may_draw(self, sizes: list[int], dealt: i64) -> bool:
        """A quick test of whether these cards can bring the number dealt to exactly this."""
        if self.dial_turns:
            return True
        draws: i64 = 0
        for segment in range(i64(SEGMENTS)):
            if self.face.draws_at(segment):
                draws += i64(sizes[segment])
        return min(self.dealt + draws, CARDS) == dealt

    def final_dials(self, sizes: list[int]) -> i64:
        """Where the dial can end, one bit for each angle, if the segments get this many more."""
        wanted: i64 = 0
        for segment in range(i64(SEGMENTS)):
            wanted |= i64(sizes[segment]) << segment * _BITS
        return self._follow(self.face, self.dealt, wanted)

    def _follow(self, face: Face, dealt: i64, wanted: i64) -> i64:
        if face.turn == dealt or not wanted:
            if wanted or face.turn < dealt or face.crossings < self.crossings:
                return 0
            return 1 << clockwise(face.dial, 0)
        key = ((face.key() << _BITS | face.turn) << _BITS | dealt) << SEGMENTS * _BITS | wanted
        known = self._known.get(key)
        if known is not None:
            return known
        dials: i64 = 0
        for segment in range(i64(SEGMENTS)):
            if wanted >> segment * _BITS & (1 << _BITS) - 1:
                after = face.dealt_after(segment, dealt)
                if face.obstacle(segment, after - face.turn == 1) == OPEN:
                    rest = wanted - (1 << segment * _BITS)
                    dials |= self._follow(face.after(segment), after, rest)
                    if dials and not self.dial_turns:
                        break
        self._known[key] = dials
        return dials
