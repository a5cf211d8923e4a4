"""What can be asked to be written. Every field is text as a model or a form gives it, with "" for absent."""

from datetime import date
from typing import Any

from msgspec import Struct

FACT_KINDS = (
    "finding",
    "remediation_update",
    "owner_change",
    "departure",
    "control_test",
    "audit",
    "evidence",
    "evidence_ruling",
    "auditor_preference",
    "policy_change",
)


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="fact"):
    """The arguments of `retain_memory`. Dates are ISO; `date` is when it happened, today by default.

    finding             title, system; subject (its id), severity, owner, due, control, date. A known id is an update.
    remediation_update  subject (a finding or a remediation); any of status, due, owner, environment, severity, note
    owner_change        subject (a finding, remediation, control or system, or a person for all they own), owner; due
    departure           subject (the person)
    control_test        subject (the control), result (pass, fail); owner (the tester)
    audit               date; auditor, system (several, by ";"), title, subject (its id). A known id is an update.
    evidence            title, format; control, subject (its id, or the known evidence that it replaces)
    evidence_ruling     auditor, format, result (accepted, rejected); title (the topic), note (what is wanted, by ";")
    auditor_preference  auditor, note
    policy_change       note; subject (the control whose requirement changed)
    """

    kind: str = ""
    subject: str = ""
    title: str = ""
    owner: str = ""
    due: str = ""
    date: str = ""
    status: str = ""
    severity: str = ""
    system: str = ""
    control: str = ""
    auditor: str = ""
    format: str = ""
    result: str = ""
    environment: str = ""
    note: str = ""


class Ruling(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="ruling"):
    """The arguments of `record_review`, on a page finding or an audit finding. Ruling again corrects it."""

    finding: str = ""
    decision: str = ""
    note: str = ""
    until: str = ""
    version: str = ""
    """The version whose evidence the reviewer looked at; by default, the latest that has it."""


class Sighted(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="sighted"):
    """A dark pattern that a person saw and the browser missed."""

    site: str = ""
    version: str = ""
    pattern: str = ""
    quote: str = ""
    url: str = ""
    note: str = ""


Request = Fact | Ruling | Sighted


class Change(Struct, frozen=True):
    kind: str
    fields: dict[str, Any]
    uid: str | None = None
    effective: date | None = None
    """None for today."""


class Write(Struct, frozen=True, kw_only=True):
    """A request that has been checked against the record, and not yet stored."""

    changes: tuple[Change, ...]
    """Empty where the record already says so."""
    sentence: str
    """The fact, in words that will stand alone in six months."""
    about: tuple[tuple[str, str], ...] = ()
    """The kind and ref of each item that it concerns."""
    relaxes: tuple[str, ...] = ()
    """Each way in which it could make things look better, in a form that is equal for equal requests."""
    warnings: tuple[str, ...] = ()


class Receipt(Struct, frozen=True, kw_only=True):
    sentence: str
    batch: str | None = None
    """What to undo it by; None where nothing had to be stored."""
    about: tuple[tuple[str, str], ...] = ()
    warnings: tuple[str, ...] = ()

    def __str__(self) -> str:
        head = f"Recorded: {self.sentence} (undo: {self.batch})" if self.batch else f"Already recorded: {self.sentence}"
        return " ".join((head, *self.warnings))
