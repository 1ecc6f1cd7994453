"""What an author's SVG holds that neither a table nor a printout can show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from xml.dom.minidom import Document, Element
from xml.parsers.expat import ExpatError

from defusedxml import DefusedXmlException
from defusedxml.minidom import parseString

from chronotable.kernel.errors import advised, quoted
from chronotable.packs.pack import Pack
from chronotable.packs.pictures import SVG, Picture
from chronotable.packs.problems import KeyPath
from chronotable.workshop.findings import Finding, Severity, finding

_NAMESPACE = "http://www.w3.org/2000/svg"


def picture_findings(pack: Pack, uses: Iterable[tuple[KeyPath, str]]) -> Iterator[Finding]:
    for name, path in {name: path for path, name in uses}.items():
        if picture := pack.art(name):
            for severity, message in examined(picture)[1]:
                yield finding(severity, pack.locate(path), message)


def examined(picture: Picture) -> tuple[Picture, list[tuple[Severity, str]]]:
    """The picture without its links, which a table does not follow either, and its faults."""
    if picture.media_type != SVG:
        return picture, []
    file, plainly = picture.file, "save it again as plain SVG"
    try:
        document: Document = parseString(picture.body.decode())
    except DefusedXmlException:
        return picture, []  # entities, which browsers and the typesetter expand within limits
    except ExpatError as error:
        return picture, [("error", advised(f"{file} cannot be drawn ({error})", plainly))]
    if document.documentElement and document.documentElement.namespaceURI != _NAMESPACE:
        return picture, [("error", advised(f"{file} cannot be drawn (it has no xmlns)", plainly))]
    faults: list[tuple[Severity, str]] = []
    for element in document.getElementsByTagName("*"):
        if (link := _link_of(element)) and element.parentNode:
            element.parentNode.removeChild(element)
            cause = f"{file} links to {quoted(link)}, which is neither shown nor printed"
            faults.append(("warning", advised(cause, "embed it in the SVG")))
    if document.getElementsByTagNameNS("*", "foreignObject"):
        cause = f"{file} has HTML in it, which is shown but not printed"
        faults.append(("warning", advised(cause, "turn its text into paths")))
    return replace(picture, body=document.toxml().encode()), faults


def _link_of(element: Element) -> str:
    if element.localName not in ("image", "feImage", "use"):
        return ""
    links = (value for (_, name), value in element.attributes.itemsNS() if name == "href")
    return next((link for link in links if not link.strip().startswith(("#", "data:"))), "")
