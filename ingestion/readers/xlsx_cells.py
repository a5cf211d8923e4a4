"""What an xlsx shows that its values do not: leading zeros, percentages, errors, and formulas never calculated."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree

from ingestion import limits
from precedent.errors import PrecedentError

Place = tuple[int, int]
"""Row and column, from 0."""
_DIMENSION = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')
_FILLED = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*><(?!/)')
_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]* t="e"[^>/]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>([#\w/!?]+)</v>')
_UNCALCULATED = re.compile(rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>/]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_PADDED = re.compile(r'(?:"([^"]*)")?(00+)')
_PERCENT = "%"


@dataclass
class Shown:
    texts: dict[Place, str] = field(default_factory=dict)
    uncalculated: list[Place] = field(default_factory=list)


def shown_cells(content: bytes) -> dict[str, Shown]:
    """By sheet name. Also refuses a sheet whose cells lie so far apart that reading it would exhaust memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return {}
        try:
            formats = _formats(archive)
            return {name: _shown(archive.read(path), formats) for name, path in _sheets(archive)}
        except (KeyError, ElementTree.ParseError):
            raise PrecedentError("it is damaged or cut short; export it again") from None


def _sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[1:] for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for name, value in sheet.items() if name.endswith("}id")), None)
        if paths.get(link) in archive.namelist():
            yield sheet.get("name", ""), paths[link]


def _formats(archive: zipfile.ZipFile) -> dict[bytes, str]:
    """The styles that pad a number with zeros or show it as a percentage, by their number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    custom = {part.get("numFmtId"): part.get("formatCode", "") for part in styles.iterfind("{*}numFmts/{*}numFmt")}
    codes = {"9": _PERCENT, "10": _PERCENT} | {id: code for id, code in custom.items() if _PADDED.fullmatch(code)}
    used = enumerate(style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number).encode(): codes[id] for number, id in used if id in codes}


def _shown(xml: bytes, formats: dict[bytes, str]) -> Shown:
    stated = _DIMENSION.search(xml, 0, 4000)
    if not stated or _column(stated[1]) * int(stated[2]) > limits.CELLS:
        width = height = 0
        for cell in _FILLED.finditer(xml):
            width, height = max(width, _column(cell[1])), max(height, int(cell[2]))
        limits.check("cells between its first and its last", width * height, limits.CELLS)
    shown = Shown()
    if b' t="e"' in xml:
        shown.texts = {_place(cell): cell[3].decode() for cell in _ERROR.finditer(xml)}
    if b"</f>" in xml:
        shown.uncalculated = [_place(cell) for cell in _UNCALCULATED.finditer(xml)]
    styled = rb'<c r="([A-Z]+)(\d+)" s="(%b)"(?: t="n")?><v>(\d{1,15}(?:\.\d+)?)</v>' % b"|".join(formats)
    for cell in re.finditer(styled, xml) if formats else ():
        number, padded = float(cell[4]), _PADDED.fullmatch(formats[cell[3]])
        shown.texts[_place(cell)] = (
            f"{padded[1] or ''}{number:0{len(padded[2])}.0f}" if padded else f"{number * 100:g}%"
        )
    return shown


def _place(cell: re.Match[bytes]) -> Place:
    return int(cell[2]) - 1, _column(cell[1]) - 1


def _column(letters: bytes) -> int:
    return sum((letter - 64) * int(26**place) for place, letter in enumerate(reversed(letters)))
