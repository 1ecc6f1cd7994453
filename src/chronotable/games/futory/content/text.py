"""Each card's displayed text, written from its data so that the two cannot differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chronotable.games.futory.content.checks import MODIFIERS
from chronotable.games.futory.content.model import AbilitySpec, CardPack, CardSpec, EffectSpec
from chronotable.games.futory.rules.player import ONE_DIE

_WHEN = {
    "bought": "When bought",
    "summoned": "When summoned",
    "turn-start": "At the start of your turn",
    "skip": "When you skip your turn",
    "strike": "Attacking, once the target is named",
    "hit": "When the attack lands, blocked or not",
    "defeated": "When your blocker is defeated",
    "reshuffle": "After you shuffle History into a new Future",
    "construction": "In your Construction",
    "before-attack": "Before an attack",
    "end-phase": "In your End Phase, after the draw",
    "attacked": "When you are attacked",
    "targeted": "When you or your card is targeted",
}
_TARGETS = {
    "player": "name a player",
    "opponent": "name another player",
    "landmark": "pick a face-up Landmark",
    "wounded-creature": "pick a wounded creature",
}
_SUBJECTS = {
    "target": "that player",
    "defender": "the defender",
    "each": "each player",
    "opponents": "each opponent",
    "most-time": "each player with the most TP",
    "least-time": "each player with the fewest TP",
}
_PER = {
    "cards-moved": "card",
    "landmarks": "Landmark {you} own",
    "artifacts-in-history": "Artifact in {your} History",
    "cards-in-hand": "card in {your} hand",
    "time-points": "TP {you} have",
    "defender-landmarks": "Landmark of the defender",
    "strength": "point of its strength",
    "reflections": "reflection",
    "counters": "counter on this card",
}
_IF = {
    "landmarks": "{you} own {range} Landmarks",
    "artifacts-in-history": "{your} History holds {range} Artifacts",
    "cards-in-hand": "{you} hold {range} cards",
    "time-points": "{you} have {range} TP",
    "defender-landmarks": "the defender owns {range} Landmarks",
    "strength": "its strength is {range}",
    "reflections": "it met {range} reflections",
    "counters": "this card has {range} counters",
}
# {s} and {es} agree the verb with its subject. Phrases without them have a subject of their own.
_PHRASES = {
    "hand-limit": "{Your} hand limit is {signed}{per}",
    "hp": "{creature} has {signed} HP{per}",
    "strength": "{creature} attacks with {signed} strength{per}",
    "shield": "attacks on {whom} have -{amount} strength{per}",
    "haste": "{creature} may attack at once",
    "unblockable": "{creature} cannot be blocked",
    "no-response": "{Your} attacks allow no response",
    "no-attack": "{Who}cannot attack",
    "fragile": "any damage defeats it, and none spills over",
    "exiled-by-reshuffle": "it goes to the Abyss when you reshuffle",
    "pay-in-time": "for one purchase in each Construction, you may pay any pips in TP ({rates})",
    "draw": "{who}draw{s} {cards}{per}",
    "gain": "{who}gain{s} {amount} TP{per}",
    "lose": "{Who}lose{s} {amount} TP{per}",
    "pay": "{who}pay{s} {amount} TP{per}",
    "lose-day-die": "{Who}lose{s} the Day Die: TP above {die} become {die}",
    "heal": "clear the damage of {wounded}",
    "destroy": "{who}send{s} that Landmark to the Abyss",
    "face-down": "{Your} Landmarks turn face down; {you} may turn one up in each Construction",
    "regather": "{who}shuffle{s} creature, Landmarks, hand, History and Future into a new Future",
    "end-turn": "go to {your} End Phase and draw only {cards}{per}",
    "extra-turn": "take an extra turn after this one",
    "take-random": "take a random card from {Your} hand",
    "take": "see {Your} hand and take one card into yours",
    "extra-strike": "{your} creature strikes {times}{per}, with a new target, roll and defence",
    "defect": "no attack, and {creature} goes to the defender's hand",
    "backfire": "{creature} hits you and retires",
    "redirect": "the attack moves to them",
    "cancel": "cancel that card",
    "swap": "{who}swap{s} {swaps} with the Bazaar",
    "copy": "{may}reveal a hand card and gain a free copy from the Bazaar",
    "close": "{who}close{s} one non-Steam pile for the rest of the game",
    "borrow-spark": "{who}resolve{s} the Spark of an open pile for free",
    "add-counters": "put {counters} on this card{per}",
    "remove-counters": "take {counters} off this card{per}",
}
_PLACES = {"hand": "{your} hand", "history": "{your} History", "abyss": "the Abyss"}


@dataclass(frozen=True)
class AbilityWriter:
    """Writes the effects of one ability."""

    pack: CardPack
    card: CardSpec
    ability: AbilitySpec
    subject: str = ""  # empty for "you"
    is_named: bool = False  # whether the sentence has already named its subject
    is_option: bool = False  # if so, it leaves out an opening "you"
    is_theirs: bool = False  # whether "you" are the other players who make a choice

    def phrase(self, effect: EffectSpec) -> str:
        writer = self._for(effect)
        if effect.do == "roll":
            faces = [
                f"{face}: {writer._inner().all(e)}" for face, e in sorted(effect.faces.items())
            ]
            body = "{who}roll{s} a d6. " + _literal("; ".join(faces))
        elif effect.do == "choose":
            is_theirs = self.is_theirs or bool(writer.subject)
            chooser = replace(self, subject="", is_named=False, is_option=True, is_theirs=is_theirs)
            listed = "; or ".join(map(chooser.phrase, effect.options))
            body = "{who}pick{s} one that {you} can do: " + _literal(listed)
        elif effect.do == "move":
            body = _movement(effect)
            if effect.then:
                body += ", then " + _literal(writer._inner().all(effect.then))
        elif (effect.do, effect.amount, effect.per) == ("remove-counters", 1, "counters"):
            body = "take all counters off this card"
        else:
            body = _PHRASES[effect.do]
        if effect.do in MODIFIERS and self.ability.when not in ("always", "strike"):
            body += " this turn" if effect.turns == 1 else f" for {effect.turns} turns"
        if test := effect.condition:
            body += " if " + _IF[test.count].replace("{range}", _range(test.at_least, test.at_most))
        return body.format_map(writer._fills(effect))

    def label(self, option: EffectSpec) -> str:
        text = replace(self, is_option=True).phrase(option)
        return text[0].upper() + text[1:]

    def all(self, effects: Sequence[EffectSpec]) -> str:
        return ", and ".join(self.phrase(effect) for effect in effects)

    def _for(self, effect: EffectSpec) -> "AbilityWriter":
        if effect.who == "you":
            return self
        is_owner = effect.who == "target" and self.ability.target in (
            "landmark",
            "wounded-creature",
        )
        subject = "its owner" if is_owner else _SUBJECTS[effect.who]
        return replace(self, subject=subject, is_named=False)

    def _inner(self) -> "AbilityWriter":
        return replace(self, is_named=True, is_option=False)

    def _fills(self, effect: EffectSpec) -> dict[str, str]:
        subject, amount = self.subject, effect.amount
        you, your = ("they", "their") if subject or self.is_theirs else ("you", "your")
        owner = f"{subject}'s" if subject and not self.is_named else your
        who = f"{subject} " if subject and not self.is_named else ""
        opening = f"{subject} " if subject else "" if self.is_option else f"{you} "
        is_itself = self.card.type == "creature" and not subject
        names = {key: card.name for key, card in self.pack.cards.items()}
        return {
            "who": who,
            "Who": opening,
            "whom": subject or ("them" if self.is_theirs else "you"),
            "may": f"{who if subject else opening}may ",
            "you": you,
            "your": your,
            "Your": owner,
            "s": "s" if subject else "",
            "creature": "it" if is_itself else f"{owner} creature",
            "wounded": "that creature" if subject == "its owner" else f"{owner} creature",
            "amount": str(amount),
            "die": str(ONE_DIE),
            "signed": f"{amount:+}" if isinstance(amount, int) else f"+{amount}",
            "cards": "1 card" if amount == 1 else f"{amount} cards",
            "counters": _counters(amount),
            "times": "once more" if amount == 1 else f"{amount} more times",
            "per": f" per {_PER[effect.per].format(you=you, your=your)}" if effect.per else "",
            "rates": ", ".join(
                f"{'A' if colour == 'any' else colour[0].upper()} {rate}"
                for colour, rate in effect.rates.items()
            ),
            "swaps": ", or ".join(f"{names[a]} for {names[b]}" for a, b in effect.swaps.items()),
        }


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _counters(amount: int | str) -> str:
    return "1 counter" if amount == 1 else f"{amount} counters"


def _range(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} or more"
    if most == 0:
        return "no"
    return str(most) if least == most else f"{least} to {most}" if least else f"at most {most}"


def _movement(effect: EffectSpec) -> str:
    assert effect.source
    assert effect.to
    noun = {"landmarks": "Landmark"}.get(effect.source, "card")
    noun = f"{effect.only.capitalize()} card" if effect.only else noun
    if effect.source == "creature":
        things = "{your} creature"
    elif effect.amount == "any":
        things = f"any number of {noun}s"
    else:
        things = f"{'up to ' * effect.may}{effect.amount} {noun}{'s' * (effect.amount != 1)}{{per}}"
    if effect.source == "future":
        verb, rest = "send", f"{things} from the top of {{your}} Future to {_PLACES[effect.to]}"
    elif effect.to == "history":
        verb, rest = ("discard" if effect.source == "hand" else "sacrifice"), things
    else:
        origin = f" from {_PLACES[effect.source]}" if effect.source in _PLACES else ""
        verb = "take" if effect.to == "hand" else "send"
        rest = f"{things}{origin} {'into' if effect.to == 'hand' else 'to'} {_PLACES[effect.to]}"
    return f"{{may}}{verb} {rest}" if effect.is_optional else f"{{who}}{verb}{{s}} {rest}"


def ability_text(pack: CardPack, card: CardSpec, ability: AbilitySpec) -> str:
    writer = AbilityWriter(pack, card, ability)
    parts = [f"discard {' '.join(ability.discard)}"] if ability.discard else []
    parts += [f"take {_counters(ability.spend)} off this card"] if ability.spend else []
    parts += [_TARGETS[ability.target]] if ability.target in _TARGETS else []
    parts += [writer.phrase(effect) for effect in ability.effects]
    sentences = [part[0].upper() + part[1:] + "." for part in parts]
    if ability.when not in _WHEN or card.type == "spark":
        return " ".join(sentences)
    has_price = ability.discard or ability.spend
    often = ", once" if ability.once else ", any number of times" if has_price else ""
    is_own_defeat = (ability.when, card.type) == ("defeated", "creature")
    when = "When it blocks and is defeated" if is_own_defeat else _WHEN[ability.when]
    return " ".join([f"{when}{often}: {parts[0]}.", *sentences[1:]])


def card_lines(pack: CardPack, card: CardSpec) -> list[tuple[str, str | None]]:
    """Each line of a card's text, with the table option, if any, that it depends on."""
    lines = [(ability_text(pack, card, ability), ability.option) for ability in card.abilities]
    if card.pays:
        pips = "pip of any colour" if card.pays == "any" else f"{card.pays.capitalize()} or A pip"
        lines.insert(0, (f"Pays one {pips}.", None))
    return lines
