"""Whether the Sand Bird's path still lets a clock be passed. It reads only what is public."""

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import CARDS, SEGMENTS, size
from chronotable.games.take_time.rules.face import OPEN, Face


class BirdPaths:
    """`empty` has a bit for each segment with no card, and `dealt` counts draws so far."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int, int, int], bool] = {}

    def is_open(self, face: Face, dealt: i64, empty: i64) -> bool:
        """Whether some order of play fills every segment, with all the crossings needed."""
        if face.turn == dealt:
            return not empty and face.crossings >= face.clock.crossings_needed
        if size(empty) > (CARDS if face.clock.draws else dealt) - face.turn:
            return False
        key = (int(face.key()), int(face.turn), int(dealt), int(empty))
        if key not in self._known:
            # Empty segments first, which nearly always finds a way at once.
            order = [at for at in range(SEGMENTS) if empty >> at & 1]
            order += [at for at in range(SEGMENTS) if not empty >> at & 1]
            self._known[key] = any(self.stays_open(face, dealt, empty, at) for at in order)
        return self._known[key]

    def stays_open(self, face: Face, dealt: i64, empty: i64, segment: i64) -> bool:
        """The same, once the next card has gone to this segment."""
        after = face.dealt_after(segment, dealt)
        if face.obstacle(segment, after - face.turn == 1) != OPEN:
            return False
        return self.is_open(face.after(segment), after, empty & ~(1 << segment))
