"""Schemathesis drives every route, at real tables: each answer is a success or a refusal."""

import re

import psutil
import pytest
import requests
import schemathesis
from hypothesis import given
from schemathesis import GenerationMode

from chronotable import catalogue
from tests.fuzz.damage import MOST_BYTES, NUMBERS, lucks, tries
from tests.fuzz.description import openapi
from tests.serving import Browser, Server

pytestmark = pytest.mark.slow

GAMES = catalogue.served()
# Values that get a request past its first checks. Schemathesis supplies the others.
SOUND = {
    "game": GAMES,
    "seats": [["human", "open"]],
    "names": [["Ada"]],
    "options": [{}],
    "to": ["open", "human"],
    "spoilers": [True],
    "number": [1],
    "move": [0, 1],
    "seat": [0, 1],
    "name": [*GAMES, "a" * 32],
}


def test_the_description_has_every_body_that_the_manual_lists():
    paths = openapi()["paths"]
    for route in ["moves", "commands", "chat", "next", "join", "reviews/{number}/tables"]:
        assert "requestBody" in paths[f"/api/tables/{{table_id}}/{route}"]["post"]
    assert "requestBody" in paths["/api/workshop/packs"]["post"]


def tables_of(server):
    """Of each game, one that is running and has a finished game behind it."""
    tables = [server.table(game, ["human", "human"]) for game in GAMES]
    for table in tables:
        table.post(0, "commands", command="concede").raise_for_status()
        table.post(0, "next").raise_for_status()
    return tables


def aimed(luck, values, table):
    """Some of the values are made sound, and some numbers extreme."""
    if not isinstance(values, dict):
        return values
    changed = dict(values)
    for key, value in values.items():
        if key == "table_id":
            changed[key] = table.id
        elif key in SOUND and luck.random() < 0.7:
            changed[key] = luck.choice(SOUND[key])
        elif type(value) is int and luck.random() < 0.5:
            changed[key] = luck.choice([*NUMBERS, 10**30])
    return changed


def test_every_route(tmp_path):
    schema = schemathesis.openapi.from_dict(openapi())
    served = set()

    def drive(operation):
        tables, browser = tables_of(server), Browser(server)
        browser.keep(tables[0], 0)
        cases = operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE)

        @tries(5)
        @given(cases, lucks)
        def run(case, luck):
            table = luck.choice(tables)
            for part in ("path_parameters", "query", "body"):
                setattr(case, part, aimed(luck, getattr(case, part), table))
            if "wait" in (case.query or {}):
                case.query["after"] = 0
            response = case.call(
                server.url,
                session,
                headers={"authorization": f"Bearer {table.tokens[luck.choice([0, 'host'])]}"},
                cookies=dict(browser.cookies),
                allow_redirects=False,
                timeout=60,
            )
            assert response.status_code < 500, (operation.label, server.log.read_text()[-1_500:])
            if response.status_code == 200:
                served.add(operation.label)
            elif "json" in response.headers["content-type"][0]:
                assert set(response.json()) == {"code", "reason"}

        run()

    with Server(tmp_path, "--no-rate-limit") as server, requests.Session() as session:
        session.trust_env = False
        memory = psutil.Process(server.process.pid).memory_info
        before, operations = memory().rss, [each.ok() for each in schema.get_all_operations()]
        for operation in operations:
            drive(operation)
            assert memory().rss - before < MOST_BYTES, operation.label
    assert len(served) > len(operations) / 2
    assert not re.search('"level":"error"', server.log.read_text())
