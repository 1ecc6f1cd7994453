"""Every event is a constant template plus data, so translating it needs no change to the rules."""

import ast
import re
from functools import cache

import pytest

from chronotable import catalogue
from chronotable.kernel.templates import SLOT, sentence
from tests.conformance.setups import SETUPS, logged_play


@cache
def syntax(name):
    files = catalogue.box(catalogue.box(name).referees or name).folder.rglob("*.py")
    return [(file, node) for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


@cache
def literals(name):
    return {node.value for _, node in syntax(name) if isinstance(node, ast.Constant)}


def texts_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def words_of(setup):
    """The pack's own words, and those that are written from its data for its cards and icons."""
    box = catalogue.box(setup.name)
    content = box.content(box.open_pack(setup.pack))
    return "\n".join(texts_in([content.model_dump(warnings=False), box.describe(content)])).lower()


def check(template, data, name, words):
    assert template in literals(name), "the template was put together"
    for slot in SLOT.finditer(template):
        value = data[slot["key"]]
        if slot["seat"] or slot["one"] is not None:
            assert type(value) is int, template
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict):
                check(each["template"], each["data"], name, words)
            elif isinstance(each, str):
                for part in each.lower().split(", "):
                    assert is_among(part, words), f"{each!r} in {template!r} is not the pack's"


@cache
def is_among(part, words):
    return len(part) < 2 or re.search(rf"(?<!\w){re.escape(part)}(?!\w)", words) is not None


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_each_event_is_a_constant_template_with_the_packs_words_as_data(setup):
    words = words_of(setup)
    for seed, game in enumerate(setup.few_games(4)):
        for _, step in logged_play(game, seed, most=600):
            for event in step["events"]:
                check(event["template"], event["data"], setup.name, words)


@pytest.mark.parametrize("name", sorted({setup.name for setup in SETUPS}))
def test_no_template_is_put_together_where_random_play_never_goes(name):
    built = [
        f"{file.name}:{node.lineno}"
        for file, node in syntax(name)
        if isinstance(node, ast.Call)
        and re.search(r"\b(emit|tell\w*|phrase)$", ast.unparse(node.func))
        for argument in node.args
        for part in ast.walk(argument)
        if isinstance(part, ast.JoinedStr)
    ]
    assert built == []


_ONE_OF_MANY = re.compile(r"(?<![\w.-])1 (?:\w+ )?([A-Za-z]+s)\b")


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_one_of_a_thing_is_not_in_the_plural(setup):
    game = setup.few_games(1)[0]
    texts = texts_in(game.start(0).view(0))
    for _, step in logged_play(game, 0, most=150):
        texts += [sentence(event, "ABCD") for event in step["events"]]
    found = {word for text in texts for word in _ONE_OF_MANY.findall(text)}
    assert found <= {"begins", "follows", "lies", "this", "is", "has"}
