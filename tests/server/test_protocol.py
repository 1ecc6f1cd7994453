"""No sequence of messages gives a 500, or changes a table that it should not."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from chronotable import catalogue
from tests.server.positions import every_game, finished, record_of

ODD = ["", " ", "{0}", "\0", "<b>", "-1", "9" * 30, "²", "٣", "answer x", "../x", "\u202e", "1e999"]
WORDS = ["concede", "target", "note", "hand", "give", "hint", "look", "buy", "end", "0", "1", "7"]
text = st.lists(st.sampled_from(ODD + WORDS), max_size=3).map(" ".join) | st.text(max_size=12)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=6,
)
FIELDS = {
    "moves": ["prompt", "move"],
    "commands": ["command", "id"],
    "chat": ["chat", "id"],
    "undo": ["version"],
    "consent": ["agree"],
    "next": ["options", "round"],
    "join": ["invite", "name"],
    "name": ["name"],
    "invite/withdraw": ["seat"],
    "host": ["seat"],
    "proposal": ["what", "seat"],
    "proposal/answer": ["agree"],
    "seats/1": ["to", "name"],
    "seats/9": ["to"],
}


@st.composite
def messages(draw):
    route = draw(st.sampled_from(["moves", "moves", "commands", *FIELDS]))
    body = {key: draw(text | anything) for key in FIELDS[route] if draw(st.integers(0, 5))}
    sender = draw(st.sampled_from([0, 0, 1, "host", None, "stranger"]))
    return sender, route, body, draw(st.sampled_from(["wild", "open prompt", "legal"]))


def post(server, path, body, token=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    response = server.http.post(path, content=json.dumps(body), headers=headers)
    assert response.status_code < 500, response.text
    assert response.status_code == 200 or set(response.json()) == {"code", "reason"}
    return response


@every_game
def test_any_messages_at_a_table(server, name):
    bystander = server.table(name, ["human", "human"])
    untouched = bystander.look(0)

    @settings(max_examples=25)
    @given(st.lists(messages(), min_size=8, max_size=16))
    def run(sequence):
        table = server.table(name, ["human", "human"], seed=1)
        table.tokens["stranger"] = bystander.tokens[0]
        for sender, route, drawn, aim in sequence:
            before, body = table.look(0), dict(drawn)
            if route == "moves" and aim != "wild" and not before["over"]:
                prompt = table.look(before["to_act"][0])["prompt"]
                body["prompt"] = prompt["id"]
                body |= {"move": prompt["moves"][-1]["move"]} if aim == "legal" else {}
            status = post(server, f"{table.path}/{route}", body, table.tokens[sender]).status_code
            if status != 200 or sender in (None, "stranger"):
                assert table.look(0) == before
            if sender in (0, 1):
                with table.socket(sender) as socket:
                    socket.receive()
                    socket.send(**body)
                    assert {"view", "reason"} & set(socket.receive())

    run()
    assert bystander.look(0) == untouched


@every_game
def test_any_options_for_a_new_table(server, name):
    keys = ["pack", *catalogue.box(name).options_model.model_fields]

    @settings(max_examples=60)
    @given(st.dictionaries(st.sampled_from(keys), anything, min_size=1, max_size=2), st.integers())
    def run(options, seed):
        wish = {"game": name, "seats": ["human", "human"], "options": options, "seed": seed}
        if (response := post(server, "/api/tables", wish)).status_code == 200:
            assert server.http.get(f"/api/tables/{response.json()['id']}").status_code == 200

    run()


def test_a_record_may_leave_out_its_usual_options(server):
    record = record_of(*finished("take-time"))
    opened = post(server, "/api/records", record | {"options": {}}).json()
    assert server.http.get(f"/api/tables/{opened['id']}").json()["options"] == record["options"]


def test_any_damage_to_a_record(server):
    record = record_of(*finished("take-time"))

    @settings(max_examples=80)
    @given(st.data())
    def run(data):
        damaged = json.loads(json.dumps(record))
        part = data.draw(st.sampled_from([damaged, damaged["options"], *damaged["steps"][:5]]))
        part[data.draw(st.sampled_from(sorted(part)))] = data.draw(anything)
        if (response := post(server, "/api/records", damaged)).status_code == 200:
            assert server.http.get(f"/api/tables/{response.json()['id']}").status_code == 200

    run()
