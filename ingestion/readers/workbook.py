"""Spreadsheets: xlsx, xls and ods, and the web pages that some products save under those names."""

import io
from collections.abc import Collection
from datetime import date, datetime, time
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ingestion.readers.grid import header_score, rows_named, table_in
from ingestion.readers.xlsx_cells import Shown, shown_cells
from ingestion.table import Grid, Table
from precedent.errors import PrecedentError


def read_workbook(content: bytes, file: str, named: Collection[str]) -> tuple[list[Table], list[str]]:
    """A table for each sheet that has anything in it, and warnings."""
    shown = shown_cells(content) if content.startswith(b"PK") else {}
    warnings = []
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        tables = []
        for sheet in sheets:
            cells = shown.get(sheet.name, Shown())
            grid = _grid(workbook.get_sheet_by_name(sheet.name), cells)
            if sheet.visible != SheetVisibleEnum.Visible:
                if any(header_score(row, named) >= 2 for _, row in grid[:20]):
                    warnings.append(
                        f'{file}: the sheet "{sheet.name}" is hidden and was not read; unhide it to import it'
                    )
            elif table := table_in(
                grid, f"{file} [{sheet.name}]" if len(sheets) > 1 else file, named, sheet=sheet.name
            ):
                tables.append(table)
                table.warnings += _uncalculated(table, cells)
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


def _uncalculated(table: Table, shown: Shown) -> list[str]:
    numbers = sorted({row + 1 for row, _ in shown.uncalculated}.intersection(number for number, _ in table.rows))
    if not numbers:
        return []
    return [f"{table.file}: formulas with no value in {rows_named(numbers)} count as empty; open the file and save it"]


def _grid(sheet: Any, shown: Shown) -> Grid:
    rows = [
        [cell.strip() if type(cell) is str else _text(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    for (number, index), text in shown.texts.items():
        # A template's formulas give errors in rows that nobody has filled in.
        if 0 <= number < len(rows) and index < len(rows[number]) and any(rows[number]):
            rows[number][index] = text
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
