import io

import docx
import pytest

from precedent.errors import PrecedentError
from precedent.record.kinds import Passage
from tests.support.files import pdf


def test_a_pdf_is_cited_by_file_and_page_and_loads_once(load, workspace):
    report = pdf(["Scope of the audit.", "", "Backups were never restored."])
    assert "no text on page 2" in load("report.pdf", report).warnings[0]
    state = workspace.state()
    assert [(state.cite(passage).where, passage.text) for passage in state.all(Passage)] == [
        ("report.pdf page 1", "Scope of the audit."),
        ("report.pdf page 3", "Backups were never restored."),
    ]
    assert load("report.pdf", report).unchanged == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(pdf(["", ""]), "probably a scan"), (b"%PDF-1.7 and no more", "not a PDF")],
    ids=["scan", "damaged"],
)
def test_a_pdf_with_nothing_to_read_says_why(load, content, cause):
    with pytest.raises(PrecedentError, match=cause):
        load("report.pdf", content)


def test_a_docx_keeps_its_headings_tables_and_pages(load, held):
    document, output = docx.Document(), io.BytesIO()
    document.add_heading("Access")
    document.add_paragraph("Reviews were skipped.")
    document.add_page_break()
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("F-1", "High"), strict=True):
        cell.text = text
    document.save(output)
    load("minutes.docx", output.getvalue())
    assert list(held("page", "text", kind=Passage).values()) == [
        (1, "Access: Reviews were skipped."),
        (2, "F-1 | High"),
    ]


def test_long_text_is_cut_between_sentences_under_its_heading(load, held):
    sentences = [f"Sentence {number} says one thing, and then another." for number in range(60)]
    load("minutes.md", "# Minutes\n## Backups\n" + " ".join(sentences) + "\n\n## Keys\nRotate them.\n")
    *backups, keys = held("text", kind=Passage).values()
    assert keys == "Keys: Rotate them."
    assert len(backups) == 3
    assert " ".join(text.removeprefix("Minutes: Backups: ") for text in backups) == " ".join(sentences)


def test_prose_with_commas_is_not_a_table(load, held):
    load(
        "minutes.txt",
        "Present: Ana, Li\n\nStatus, owner and due date of each finding were discussed.\nNothing was closed.\n",
    )
    assert (len(held("text", kind=Passage)), held("title")) == (1, {})
