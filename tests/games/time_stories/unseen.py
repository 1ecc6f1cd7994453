"""A second mission, which differs from a first only in what a viewer has not seen."""

import json

from chronotable.kernel.events import SPECTATOR
from chronotable.packs.pack import Pack
from tests.games.time_stories.positions import BOX

_WORDED = {"title", "text", "gist", "description", "say", "announce"}


def with_unseen_changed(pack, state, viewer):
    viewer = SPECTATOR if viewer is None else viewer
    words, known, seen_art = set(), set(), set()
    for number, page in enumerate(state.mission.pages):
        own = {page.title, page.text, page.gist, page.description}
        words |= own
        if state.has_seen(viewer, number):
            known |= own
            seen_art.add(page.art)
        elif state.knows_of(viewer, number):
            # Where the author gives no gist, it is cut from the text.
            known |= {page.title, page.gist, page.text if page.gist in page.text else ""}
        elif page.kind != "card":
            known.add(page.title)  # the plan, the log and conditions name these
    if state.location >= 0:
        spaces = state.view(None)["location"]["spaces"]
        seen_art.update(art for each in spaces if each["card"] for art in each["card"]["overlays"])
    hidden = words - known - {""}

    def changed(value, key=None):
        if isinstance(value, dict):
            return {name: changed(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [changed(each) for each in value]
        is_hidden = key in _WORDED and isinstance(value, str) and value.strip() in hidden
        return f"Other. {value.swapcase()}" if is_hidden else value

    written = {key: pack.own(key) for key in sorted(BOX.content(pack).model_fields_set)}
    files = {"pack.yaml": json.dumps(changed(written), ensure_ascii=False)}
    for name, art in pack.layers[-1].items():
        if name.endswith(".svg"):
            files[name] = art if name in seen_art else art + "<!-- other -->"
    return Pack([files])
