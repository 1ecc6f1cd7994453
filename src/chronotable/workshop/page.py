"""A report as one HTML file, which needs no script and fetches nothing."""

import base64
import gzip
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import orjson

from chronotable.workshop.kept_games import KeptGame
from chronotable.workshop.plots import bars, intervals, tag
from chronotable.workshop.report import Drawing, Figure, Histogram, Plot, Report, ReportTable

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_STYLE = Path(__file__).with_name("report.css")
_MOST_LINES = 2_000


def write_page(report: Report, server: str) -> str:
    """`server` is the address of the Chronotable at which the replays open."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", report.title),
        tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    main = tag("main", tag("h1", report.title))
    main.append(tag("ul", *(tag("li", fact) for fact in report.facts), class_="facts"))
    if report.findings:
        items = [tag("li", str(found), class_=found.severity) for found in report.ranked()]
        main.append(_section(report.verdict().capitalize(), "", tag("ul", *items)))
    main.extend(_section(each.title, each.note, _draw(each)) for each in report.figures)
    if report.replays:
        note = "“Open at a table” needs Chronotable to be running. Its lobby also opens a record."
        replays = (_replay(replay, n, server) for n, replay in enumerate(report.replays, start=1))
        main.append(_section("Games worth a look", note, *replays))
    main.append(tag("footer", "Made by Chronotable. Ranges in brackets are 95% intervals."))
    page = tag("html", head, tag("body", main), lang="en")
    return "<!doctype html>\n" + tostring(page, encoding="unicode", method="html")


def _section(title: str, note: str, *parts: Element) -> Element:
    notes = [tag("p", note, class_="note")] if note else []
    return tag("section", tag("h2", title), *notes, *parts)


def _draw(figure: Figure) -> Element:
    match figure:
        case Plot():
            return intervals(figure)
        case Histogram():
            return bars(figure)
        case ReportTable():
            head = tag("tr", *(tag("th", name, scope="col") for name in figure.columns))
            rows = (tag("tr", *(tag("td", str(cell)) for cell in row)) for row in figure.rows)
            wide = tag("table", head, *rows, class_="numbers")
        case Drawing():
            wide = tag("img", src=_data("image/svg+xml", figure.svg.encode()), alt=figure.title)
    return tag("div", wide, class_="wide", tabindex=0)


def _replay(replay: KeptGame, number: int, server: str) -> Element:
    record = orjson.dumps(replay.record.to_json(), option=orjson.OPT_NON_STR_KEYS)
    # A file may not post to a server, so the record rides in the link and the page posts it.
    packed = base64.b64encode(gzip.compress(record, mtime=0)).decode()
    log = replay.log()
    if len(log) > _MOST_LINES:
        log[_MOST_LINES:] = [f"The record has {len(log) - _MOST_LINES:,} more lines."]
    return tag(
        "article",
        tag("h3", replay.title),
        tag("a", "Open at a table", href=f"{server.rstrip('/')}/workshop#record={packed}"),
        tag(
            "a",
            "Save the record",
            href=_data("application/json", record),
            download=f"{number}.json",
        ),
        tag("details", tag("summary", "Read the log"), tag("ol", *(tag("li", n) for n in log))),
    )


def _data(kind: str, body: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(body).decode()}"
