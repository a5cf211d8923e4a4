"""Spreadsheets: xlsx, xls and ods, and the web pages that some products save under those names."""

import io
import re
import zipfile
from collections.abc import Collection, Iterator
from datetime import date, datetime, time
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ingestion import limits
from ingestion.readers.grid import header_score, table_in
from ingestion.table import Grid, Table
from precedent.errors import PrecedentError

_DIMENSION = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*><(?!/)')
_ERROR_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]* t="e"')


def read_workbook(content: bytes, file: str, named: Collection[str]) -> tuple[list[Table], list[str]]:
    """A table for each sheet that has anything in it, and warnings."""
    warnings = [f"{file}: {text}" for text in _inspect(content)] if content.startswith(b"PK") else []
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        tables = []
        for sheet in sheets:
            grid = _grid(workbook.get_sheet_by_name(sheet.name))
            if sheet.visible != SheetVisibleEnum.Visible:
                if any(header_score(cells, named) >= 2 for _, cells in grid[:20]):
                    warnings.append(
                        f'{file}: the sheet "{sheet.name}" is hidden and was not read; unhide it to import it'
                    )
            elif table := table_in(
                grid, f"{file} [{sheet.name}]" if len(sheets) > 1 else file, named, sheet=sheet.name
            ):
                tables.append(table)
    except PasswordError:
        raise PrecedentError("it is protected by a password; save a copy without one") from None
    except CalamineError as error:
        raise PrecedentError(
            f"it is not a workbook that can be opened ({error}); save it again as xlsx or CSV"
        ) from None
    return tables, warnings


def read_page_tables(text: str, file: str, named: Collection[str]) -> list[Table]:
    from bs4 import BeautifulSoup

    tables = []
    for element in BeautifulSoup(text, "html.parser").find_all("table"):
        rows = (row for row in element.find_all("tr") if row.find_parent("table") is element)
        grid = [
            (number, [cell.get_text(" ", strip=True) for cell in row.find_all(["td", "th"], recursive=False)])
            for number, row in enumerate(rows, 1)
        ]
        if any(header_score(cells, named) >= 2 for _, cells in grid[:20]) and (table := table_in(grid, file, named)):
            tables.append(table)
    return tables


def _grid(sheet: Any) -> Grid:
    rows = [
        [cell.strip() if type(cell) is str else _text(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        # A cell merged downwards holds for each of its rows.
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    return list(enumerate(rows, 1))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    if isinstance(cell, datetime) and cell.time() == time.min:
        return cell.date().isoformat()
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def _inspect(content: bytes) -> Iterator[str]:
    """What the reader would not survive, or would pass over: a vast sheet, and cells that hold an error."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                continue
            xml = archive.read(name)
            stated = _DIMENSION.search(xml, 0, 4000)
            if not stated or _column(stated[1]) * int(stated[2]) > limits.CELLS:
                width = height = 0
                for cell in _FILLED_CELL.finditer(xml):
                    width, height = max(width, _column(cell[1])), max(height, int(cell[2]))
                limits.check("cells between its first and its last", width * height, limits.CELLS)
            if b' t="e"' in xml and (errors := _ERROR_CELL.findall(xml)):
                first = b"".join(errors[0]).decode()
                yield f"errors such as #REF! were read as empty cells ({len(errors):,}, the first in {first})"


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
