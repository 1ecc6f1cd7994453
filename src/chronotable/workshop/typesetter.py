"""Makes a PDF with Typst, in a folder that holds only the job and its pictures."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

import orjson
import typst
from fontTools.ttLib import TTFont

from chronotable.kernel.events import Json
from chronotable.packs.pictures import SVG, Picture
from chronotable.workshop.artwork import examined

_ROBOTO = Path(str(files("font_roboto") / "files"))
_TEMPLATE = Path(__file__).with_name("pages.typ")
_LETTERING = re.compile(r"<text\b.*?</text>", re.DOTALL)


class Typesetter:
    """Typst reads nothing outside `folder`, which starts empty."""

    def __init__(self, folder: Path) -> None:
        self.warnings: list[str] = []
        self._folder = folder
        self._files: dict[Picture, str | None] = {}
        self._compiler = typst.Compiler(root=str(folder), font_paths=_fonts())

    def file_of(self, picture: Picture) -> str | None:
        """Each is tried on its own, so that a bad one costs a card its art and no more."""
        if picture not in self._files:
            self._files[picture] = self._tried(picture)
        return self._files[picture]

    def pdf(self, job: Json) -> bytes:
        (self._folder / "job.json").write_bytes(orjson.dumps(job))
        return self._compile("pages.typ", _TEMPLATE.read_text(encoding="utf-8"))

    def _tried(self, picture: Picture) -> str | None:
        whole, faults = examined(picture)
        self.warnings += [f"{message}." for _, message in faults]
        if any(severity == "error" for severity, _ in faults):
            return None
        ending = "svg" if picture.media_type == SVG else picture.media_type.removeprefix("image/")
        file = f"{len(self._files)}.{ending}"
        (self._folder / file).write_bytes(whole.body)
        try:
            self._compile(f"{file}.typ", f'#image("{file}")')
        except typst.TypstError as error:
            self.warnings.append(f"{picture.file} cannot be printed: {error.message}.")
            return None
        lettering = _LETTERING.findall(whole.body.decode()) if ending == "svg" else []
        if lacking := unprintable(lettering):
            self.warnings.append(f"{picture.file} has letters that no font here has: {lacking}")
        return file

    def _compile(self, name: str, source: str) -> bytes:
        (self._folder / name).write_text(source, encoding="utf-8")
        made = self._compiler.compile(input=str(self._folder / name), format="pdf")
        assert isinstance(made, bytes)
        return made


def unprintable(texts: Iterable[str]) -> str:
    """The characters that no font on this machine has."""
    wanted = {
        ord(letter)
        for letter in set("".join(texts))
        if unicodedata.category(letter)[0] not in "CZ" and not letter.isascii()
    } - set(range(0xFE00, 0xFE10))  # variation selectors, which are never drawn
    faces = {(font.path, font.index) for font in _fonts().fonts() if font.path}
    for path, index in sorted(faces, key=lambda face: not face[0].startswith(str(_ROBOTO))):
        if wanted:
            with TTFont(path, fontNumber=index, lazy=True) as font:
                wanted -= set(font.getBestCmap() or ())
    return "".join(map(chr, sorted(wanted)))


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_embedded_fonts=False, font_paths=[str(_ROBOTO)])
