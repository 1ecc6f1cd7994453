import pytest

from chronotable.kernel.events import phrase
from chronotable.kernel.templates import line, sentence

NAMES = ["Ada", "Bo"]


def said(template, **data):
    return sentence(line("kind", template, **data), NAMES)


def test_the_text_names_seats_and_words_as_every_client_reads_them():
    shown = line("say", "{@seat} says {words} {times} times.", seat=1, words="no", times=2)
    assert shown["text"] == "{1} says {words} 2 times."
    assert sentence(shown, NAMES) == "Bo says no 2 times."


@pytest.mark.parametrize(("count", "text"), [(0, "0 cards"), (1, "a card"), (3, "3 cards")])
def test_a_count_chooses_its_form(count, text):
    assert said("{count:a card/# cards}", count=count) == text


def test_phrases_and_lists_nest():
    parts = [phrase("{@seat}'s {card}", {"seat": seat, "card": "Ichor"}) for seat in (0, 1)]
    assert said("Gone: {parts}.", parts=parts) == "Gone: Ada's Ichor, Bo's Ichor."


@pytest.mark.parametrize("words", ["{0}", "{@seat}", "{seat}", "{words}", "{words_2}", "a{b"])
def test_braces_in_somebodys_words_stay_text_at_any_depth(words):
    assert said("{words}", words=words, seat=0) == words
    assert (
        said("{all}", all=[words, phrase("<{x}>", {"x": words})], seat=0) == f"{words}, <{words}>"
    )
