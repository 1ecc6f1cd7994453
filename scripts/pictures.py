"""Takes the manual's screenshots, from a real server, into docs/images/.

    scripts/test quick --version                       # makes .local/dev, once
    .local/dev/bin/python -m scripts.pictures [NAME...]

Every game is seeded, and is played through the same routes as a player's. Only the tutorial mission
is shown, since the others would be spoiled. Look at the pictures, and at their alt text in docs/,
before you commit them.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import chronotable
from tests.browser.chromium import find_chromium
from tests.browser.driving import button, settled
from tests.golden import bot_game
from tests.server.positions import record_of
from tests.serving import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
MOST_BYTES = 100_000


def seated(server, game, players, **options):
    """A table with one person, in seat 0, and `normal` bots."""
    seats = ["human"] + ["bot:normal"] * (players - 1)
    return server.table(game, seats, options, seed=3, hints=True)


def play_until(table, is_ready):
    """Makes the hinted move for seat 0, until it is asked to move in a view that is ready."""
    while not is_ready(table.until(lambda now: now["prompt"], seat=0)["view"]):
        table.move(0, table.post(0, "hint").json()["move"])


def lobby(server, visit):
    page = visit(server.url)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 700})
    expect(button(page, "Learn")).to_have_count(3)
    return page


def take_time_chart(server, visit):
    """The discussion, with the bots' plan drawn on the dial."""
    table = seated(server, "take-time", 3, clock="I-2")
    table.until(lambda now: now["seats"][1].get("briefing"), seat=0)
    return settled(visit(table.link(0)))


def take_time_phone(server, visit):
    """A card is chosen, and the segments say where it would send the Sand Bird."""
    table = seated(server, "take-time", 3, clock="M-1")
    play_until(table, lambda view: sum(len(each["cards"]) for each in view["segments"]) >= 4)
    page = settled(visit(table.link(0), phone=True))
    page.locator(".held.is-playable").first.tap()
    return page


def futory(server, visit, *, phone=False):
    """The start of a turn, with piles to afford and a creature that may attack."""
    table = seated(server, "futory", 2)
    play_until(table, lambda view: view["turn"] >= 6 and view["active"] == 0)
    return settled(visit(table.link(0), phone=phone))


def futory_phone(server, visit):
    return futory(server, visit, phone=True)


def time_stories(server, visit):
    """The tutorial's first location, once the agents have stepped onto its cards."""
    table = seated(server, "time-stories", 4)
    table.move(0, "take inga")
    for move in ("enter", "go inga C"):
        table.until(lambda now: now["prompt"], seat=0)
        table.move(0, move)
    page = visit(table.link(0))
    expect(page.locator(".gists")).to_contain_text("stuck door")  # the last bot has told its card
    return settled(page)


def review(server, visit):
    """A clock that random bots failed, at the move that lost it."""
    game = chronotable.load("take-time", 3, clock="I-3")
    record = record_of(game, bot_game(game, "random", 2)[1]) | {"names": ["Tick", "Tock", "Chime"]}
    table = server.http.post("/api/records", json=record).json()
    page = visit(f"{server.url}/t/{table['id']}/review/1")
    button(page.get_by_role("region", name="Analysis"), "no way to pass").click()
    expect(page.locator(".stepper .caption")).to_contain_text("no way to pass")
    return page


def guide(server, visit):
    """The first lesson of a guided game."""
    page = visit(server.url, phone=True)
    button(page.get_by_role("article", name="Take Time"), "Learn").tap()
    expect(page.get_by_role("region", name="Guide")).to_be_visible()
    return settled(page)


SCENES = [
    lobby,
    take_time_chart,
    take_time_phone,
    futory,
    futory_phone,
    time_stories,
    review,
    guide,
]


def save(page, path):
    """As WebP, at the best quality that fits in MOST_BYTES."""
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    for quality in range(85, 0, -10):
        picture.save(path, quality=quality)
        if path.stat().st_size <= MOST_BYTES:
            break
    print(f"{path.name}: {path.stat().st_size // 1000} KB")


def main(names):
    scenes = {scene.__name__.replace("_", "-"): scene for scene in SCENES}
    if unknown := set(names) - set(scenes):
        sys.exit(f"No picture {', '.join(sorted(unknown))}. There are: {', '.join(scenes)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--no-rate-limit", env={"CHRONOTABLE_EXAMPLE": ""}) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        expect.set_options(timeout=30_000)

        def visit(url, *, phone=False):
            page = browser.new_page(**(PHONE if phone else DESKTOP), reduced_motion="reduce")
            page.goto(url)
            return page

        for name in names or scenes:
            page = scenes[name](server, visit)
            save(page, IMAGES / f"{name}.webp")
            page.close()


if __name__ == "__main__":
    main(sys.argv[1:])
