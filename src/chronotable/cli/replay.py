"""`replay`: verifies and prints a saved game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from chronotable import catalogue
from chronotable.adapters.records import numbered_records
from chronotable.cli.common import AsJson
from chronotable.kernel import steps
from chronotable.kernel.errors import BadOption, BadRecord
from chronotable.kernel.templates import sentence
from chronotable.packs.record import Record, read_record
from chronotable.tables.seats import one_line


def replay(
    path: Annotated[Path, typer.Argument(metavar="RECORD", help="A game that a table exported.")],
    line: Annotated[
        int | None, typer.Option(min=1, help="The game on this line of a batch's records.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write it to this new file, with its pack."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Verify a saved game against the rules, and print it. Status 1 if it does not replay."""
    record = _read(path, line)
    if save:
        _save(record, save)
    box = catalogue.box(record.terms.game)
    game = box.reload(record.pack, record.terms)
    lines: list[str] = []
    report = {"game": game.name, "options": game.options, "steps": len(record.steps) - 1}
    try:
        for state, step in steps.retell(game, record.steps):
            lines += [one_line(sentence(event, record.names)) for event in step["events"]]
            report |= {"valid": True, "over": state.is_over, "returns": state.returns}
        if record.returns not in (None, report["returns"]):
            raise BadRecord(f"it claims the returns {record.returns}, not {report['returns']}")
    except BadRecord as error:
        report |= {"valid": False, "fault": str(error)}
    if as_json:
        print(json.dumps({**report, "log": lines}))
    else:
        print(f"{box.title}, {game.players} players", *lines, sep="\n")
        ending = "to its end" if report.get("over") else "as far as it was played"
        fault = one_line(str(report.get("fault")))
        print(f"Verified {ending}." if report["valid"] else f"It does not replay: {fault}")
    raise typer.Exit(0 if report["valid"] else 1)


def _read(path: Path, line: int | None) -> Record:
    try:
        if line is None:
            return read_record(path.read_bytes(), catalogue.built_in_pack)
        for number, record in numbered_records(path):
            if number == line:
                return record
    except OSError as error:
        raise BadRecord(f"cannot read {path}: {error.strerror}") from None
    raise BadRecord(f"{path} has no record on line {line}")


def _save(record: Record, path: Path) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            json.dump(record.to_json(), file)
    except OSError as error:
        raise BadOption(f"cannot write the record to {path}: {error.strerror}") from None
