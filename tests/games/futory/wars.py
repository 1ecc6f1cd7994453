"""Lets a test read like a short story: set a position, play some moves, look at the table."""

import chronotable

F, G, L, W = "fire-steam", "gold-steam", "laser-steam", "all-steam"
SEATS = {"ada": 0, "bo": 1, "cy": 2, "di": 3}


def seat(**zones):
    """A player with an empty hand, and enough of a Future to keep Destiny away."""
    return {"hand": [], "future": [F] * 9, **zones}


class Side:
    def __init__(self, state, index):
        self.__dict__ = state.view(index)["players"][index]
        self.built = [landmark["card"] for landmark in self.landmarks]
        self.fighter = self.creature and self.creature["card"]


class War:
    def __init__(self, *players, options=None, pack=None, seed=1, **table):
        players = [*players, seat(), seat()][: max(len(players), 2)]
        position = {"players": players, **table}
        self.game = chronotable.load(
            "futory", len(players), pack=pack, position=position, **(options or {})
        )
        self.state = self.game.start(seed)

    def __getattr__(self, name):
        return Side(self.state, SEATS[name]) if name in SEATS else self.state.view(None)[name]

    @property
    def waiting(self):
        """Who must decide, and what."""
        return list(SEATS)[self.asked["seat"]], self.asked["kind"]

    @property
    def moves(self):
        (index,) = self.state.to_act
        return {self.state.notation(index, move) for move in self.state.legal_moves(index)}

    @property
    def previews(self):
        return self.state.view(self.active)["previews"]

    def play(self, *moves, dice=None):
        """Each move is made by whoever must decide. Seats may be named: 'attack bo'."""
        self.state.chance.script = dice and list(dice)
        for move in moves:
            words = [str(SEATS.get(word, word)) for word in move.split()]
            self.state.play(self.state.to_act[0], " ".join(words))
        assert not self.state.chance.script, "a die was never rolled"
        self.state.chance.script = None
        return self

    def refusal(self, move):
        try:
            self.play(move)
        except chronotable.IllegalMove as error:
            return str(error)
        raise AssertionError(f"'{move}' was allowed")


def destiny(card, ada=None, *others, **table):
    """Ada's turn begins with an empty Future, and this card on top of the Destiny pile."""
    ada = {**(ada or seat()), "future": []}
    return War(ada, *others, phase="start", destiny=[card], **table)
