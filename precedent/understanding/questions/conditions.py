"""What each word of a question means as a condition on one kind. A word that means nothing for it is left unused."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import takewhile

from msgspec import structs

from precedent.language.terms import stem, stems, words
from precedent.queries import query as q
from precedent.queries.fields import LINKS, LISTED, SCOPED, SEVERITIES, WORK, fields_of
from precedent.queries.query import AllOf, AnyOf, Between, Compare, Condition, Flag, Is, Linked, Not, Present
from precedent.queries.run import matching
from precedent.record.kinds import KINDS, Audit, Control, Finding, Obligation, Remediation
from precedent.state import State
from precedent.state.lookup import is_coming
from precedent.state.titles import titles_of
from precedent.understanding.questions import preparing, times
from precedent.understanding.questions.grammar import fits
from precedent.understanding.questions.logic import BETWEEN, combined, denied
from precedent.understanding.questions.tags import ADJECTIVES, NOUNS, RATINGS, Row, Tag, text_of, use

SOON = timedelta(days=30)
_FLAGS = {
    "open": ("open", "live", "upcoming"),
    "overdue": ("overdue", "needs_retest", "expired"),
    "retest": ("needs_retest",),
    "valid": ("live",),
    "expired": ("expired", "needs_retest"),
    "left": ("left", "owner_left"),
}
"""A word, and the flags that it can be: the first that the kind has. Other flags go by their own names."""
_ROLES = {"raised": "raised_by", "tested": "tester", "accepted": "accepted_by", "own": "owner"}
_LENGTHS = {"overdue": "days_overdue", "open": "days_open", "old": "days_open"}
_LENGTHS |= dict.fromkeys(("closed", "took", "fix"), "days_to_close")
_ENVIRONMENTS = {"production": "prod", "development": "dev", "staging": "stage"}


class Conditions:
    def __init__(self, state: State, row: Row, kinds: Sequence[str], today: date) -> None:
        self._state, self._row, self._kinds, self._today = state, row, tuple(kinds), today
        self._kind, self._fields = kinds[0], fields_of(kinds)
        self._made: dict[Tag, Condition] = {}

    def read(self, tags: Sequence[Tag]) -> list[Condition]:
        for reader in (self._link, self._time, self._of_a_list, self._person, self._simple):
            for tag in tags:
                if not tag.is_used and tag not in self._made:
                    reader(tag, tags)
        found = combined(self._row, tags, self._made)
        return preparing.as_coverage_has_it(found) if self._kind == Obligation.kind else found

    def _of_a_list(self, tag: Tag, _: Sequence[Tag]) -> None:
        if self._kind in LISTED and (made := preparing.condition_for(self._state, self._row, tag, self._kind)):
            self._make(tag, made[0], *made[1])

    def _make(self, tag: Tag, condition: Condition, *also: Tag | None) -> None:
        self._made[tag] = AllOf((self._made[tag], condition)) if tag in self._made else condition
        use(tag, *also)

    # Links

    def _link(self, noun: Tag, tags: Sequence[Tag]) -> None:
        row, kind = self._row, {"fix": "remediations", "work": "findings"}.get(noun.sym, noun.sym)
        if kind == "control_tests" and self._kind == Control.kind:
            noun.sym = "tested"
            use(row.after(noun, "raised done"), row.before(noun, "at_least", f"one {ADJECTIVES}"))
            return
        if kind == "audits" and self._kind in LISTED:
            return
        if kind == "audits" and "audit" in self._fields:
            verb = row.before(noun, "raised scope", f"{BETWEEN} upcoming")
            coming = AnyOf(tuple(q.InScope(one.id) for one in self._state.all(Audit) if is_coming(self._state, one)))
            self._make(
                noun, coming if verb and verb.is_("scope") else Present("audit"), verb, row.before(noun, "upcoming")
            )
            return
        is_a_verb = noun.is_("fix") and not (noun.article or row.before(noun, "not with have whose", ADJECTIVES))
        if is_a_verb or not all(kind in LINKS.get(own, ()) for own in self._kinds):
            return
        number = row.before(noun, "number one several", "at_least") if kind == "remediations" else None
        is_counted = number and (number.value or not row.before(number, "at_least with have"))
        if number and is_counted and "remediation_count" in self._fields:
            number.value = number.value or 1 + number.is_("several")
            self._make(noun, times.sized(row, number, "remediation_count", self._today)[0])
            return
        start = end = tags.index(noun)
        describing = f"{ADJECTIVES} topic" + " tested retest" * (self._kind in LISTED)
        while start and not tags[start - 1].is_used and tags[start - 1].is_(describing):
            start -= 1
        opening = row.before(tags[start], "not with have whose and", "all only at_least one it of")
        is_a_clause = bool(opening and opening.is_("whose and")) or bool(row.after(noun, "that what whose"))
        is_lacked = bool(opening and opening.is_("not"))
        for tag in tags[end + 1 :]:
            is_of_many = (
                tag.word in ("are", "were", "have") and not noun.is_plural
            )  # "Findings with no fix that are late"
            is_a_verb = tag.is_("be was have do") and not row.before(tag, "who") and (is_of_many or not is_a_clause)
            if is_a_verb or tag.is_("and stop per scope") or (is_lacked and tag.is_("system audit or nor own person")):
                break
            end += 1
        covering = row.before(tags[start], "scope on") if kind == "risk_acceptances" else None
        use(noun, covering, row.before(tags[start], "at_least raised", "one"))
        if (denial := row.after(noun, "not", "be have was still")) and row.after(denial, "raised", "still be"):
            row.take("raised")  # "For which a fix is not yet raised"
            self._make(noun, Not(Linked(kind)), denial)
            return
        stretch = [tag for tag in tags[start : end + 1] if tag is not noun]
        use(opening)  # In "no late fix", what is denied is the link and not the lateness.
        inside = Conditions(self._state, row, [kind], self._today).read(stretch)
        if opening:
            opening.is_used = False
        inside = inside or [Flag("live")] * bool(covering)
        if inside and any(tag.is_("all only") for tag in tags[max(start - 3, 0) : end + 1]):
            self._made[tags[start]] = AllOf((Linked(kind), Not(Linked(kind, (denied(AllOf(tuple(inside))),)))))
        else:
            self._made[tags[start]] = Linked(kind, (*inside, *([Not(Flag("superseded"))] * (kind == "evidence"))))

    # Dates and spans

    def _time(self, tag: Tag, tags: Sequence[Tag]) -> None:
        row, names = self._row, times.date_fields(self._kind)
        is_a_time = tag.is_("date span") or (tag.is_("audit due") and row.before(tag, times.SIDES, "on of"))
        if not is_a_time or (tag.is_("span") and row.before(tag, "all per")):
            return
        verb = self._verb_of(tag, tags)
        if verb and tag.is_("span") and not row.after(tag, "ago") and (length := self._length(verb)):
            if not (verb.is_("overdue") and row.had("closed")):
                ends = row.all("raised closed fix") if length == "days_to_close" else []
                self._make(verb, AllOf(tuple(times.sized(row, tag, length, self._today))), *row.all("took old"), *ends)
            return
        said, is_work = verb.sym if verb else "", self._kind in WORK
        is_loose = (
            tag.is_("span") or row.has("plain") or fits(row, "NOUNS ... stop ... date", "date ... stop ... NOUNS")
        )
        is_vague = not verb and is_loose and not row.before(tag, "since from")  # Nothing says which date is meant.
        name = names.get(said) or names.get("")
        if not name or (is_work and (is_vague or (tag.is_("audit") and said in ("", "fix")))):
            return
        is_owed = name == "closed_on" and (row.had("need will") or said == "fix") and not row.had("was")
        if is_owed and not (tag.is_("due") or row.before(tag, "since after between")):  # "To be closed by Friday"
            name = "due"
            row.take("due")
        may_be_ahead = name in ("due", "expires_on", "date")
        is_ahead = may_be_ahead and not (row.had("was") or said in ("overdue", "expired"))
        condition = times.bounded(
            row, tag, name, self._today, "ahead" if is_ahead else "near" if may_be_ahead else "back"
        )
        if verb and verb.is_("expiring") and name == "expires_on" and is_ahead:
            condition = AllOf((Flag("live"), condition))
        elif verb and self._kind == Control.kind:
            condition = self._of_a_control(verb, tag, condition)
        elif verb and verb.is_("overdue open"):
            if verb.is_("open") and isinstance(condition, Compare) and condition.operator == ">=":
                condition = Compare(name, "<=", condition.to)  # "Open since March" was raised by then.
            condition = AllOf((Flag(verb.sym), condition))
        joint = row.before(tag, "or and versus", "on by") if isinstance(condition, Between) else None
        if verb and joint and verb in self._made:
            use(joint)
            self._made[verb] = AnyOf((self._made[verb], condition))
        else:
            self._make(verb or tag, condition)

    def _verb_of(self, tag: Tag, tags: Sequence[Tag]) -> Tag | None:
        """The nearest before it that has a date of this kind, or else one that follows in its own clause."""
        row, names, at = self._row, times.date_fields(self._kind), tags.index(tag)
        if tag.is_("span") and (verb := row.after(tag, "overdue old closed", "on")):
            return verb
        verbs = {*names, "old", "took"}
        if names.get("") and not (tag.is_("span") or row.before(tag, "since")):
            verbs -= {"open", "took", "old", *(() if row.before(tag, "overdue", "on") else ["overdue"])}
        near = (*tags[:at][::-1], *takewhile(lambda one: not one.is_("that what and whose"), tags[at + 1 :]))
        return next((one for one in near if one.sym in verbs and (one in self._made or not one.is_used)), None)

    def _length(self, verb: Tag) -> str | None:
        is_since = verb.is_("tested") and not (self._row.before(verb, "not", BETWEEN) or self._row.has("within"))
        name = "days_since_test" if is_since else _LENGTHS.get(verb.sym)
        return name if name in self._fields else None

    def _of_a_control(self, verb: Tag, tag: Tag, condition: Condition) -> Condition:
        row = self._row
        assert isinstance(condition, Between | Compare)
        if condition.field == "due":
            is_from_now = isinstance(condition, Between) and condition.first <= self._today
            due = Compare("due", "<=", condition.last) if isinstance(condition, Between) and is_from_now else condition
            is_by_then = isinstance(due, Compare) and "<" in due.operator and (verb.is_("retest") or tag.is_("audit"))
            wanted: Condition = AnyOf((Flag("needs_retest"), due)) if is_by_then else condition
            row.take("retest due tested")
            return AllOf((wanted, q.InScope(tag.item.ref))) if tag.is_("audit") else wanted
        if condition.field != "tested_on":
            row.take("requirement changed")
            return condition
        latest = row.before(verb, "last newest")
        if tag.is_("span") and isinstance(condition, Compare) and row.before(verb, "not", BETWEEN):
            condition = Compare("tested_on", ">=", condition.to)  # "Not tested for over a year"
        elif latest or (isinstance(condition, Compare) and "<" in condition.operator):
            use(latest)
            return structs.replace(condition, field="last_tested")
        result = next((one for one in (verb, *row.near(verb, "failed passed")) if not one.is_("tested")), None)
        use(result, *(row.near(verb, "tested control_tests") if result else ()))
        return Linked("control_tests", (condition, *([Is("result", (result.sym[:4],))] if result else [])))

    # People

    def _person(self, tag: Tag, tags: Sequence[Tag]) -> None:
        row = self._row
        if tag.is_("unowned") and "owner" in self._fields:
            self._make(tag, Not(Present("owner")), row.after(tag, "own", BETWEEN), row.before(tag, "own", BETWEEN))
        elif tag.is_("left present") and "owner_left" in self._fields:
            around = row.near(tag, "own people")
            self._make(tag, Flag("owner_left") if tag.is_("left") else Not(Flag("owner_left")), *around)
        if not tag.is_("person"):
            return
        name, over = tag.item.ref, f"{BETWEEN} not except person or and nor stop people auditors"
        verbs = " ".join(_ROLES)
        verb = row.before(
            tag,
            verbs,
            over if row.before(tag, "person", "and or nor stop") else f"{BETWEEN} not except people auditors",
        ) or row.after(tag, verbs, f"{over} any_status ever")
        verb = (
            None
            if verb
            and row.precedes(tag, verb)
            and verb not in row.near(tag, verbs)
            and not row.after(tag, "person", "and or stop")
            else verb
        )
        is_auditor, is_by = self._state.auditor(name), row.before(tag, "by", "not except people")
        is_theirs = verb and (not verb.is_("raised") or is_auditor or is_by or row.precedes(tag, verb))
        if verb and is_theirs and verb.is_("raised") and not is_auditor:
            return  # Only an audit's findings have someone who raised them.
        said = _ROLES[verb.sym] if verb and is_theirs else None
        roles = [said] if said else [*["raised_by"] * bool(is_auditor), "owner", "accepted_by", "tester"]
        role = next((one for one in (*roles, "auditor") if one in self._fields), None)
        verb = verb if verb and verb not in self._made and said else None
        if self._kind == Control.kind and (said == "tester" or (is_by and row.had("tested") and not said)):
            self._make(tag, Linked("control_tests", (Is("tester", (name,)),)), verb)
        elif role and (said or not is_auditor or role != "owner"):
            self._make(tag, Is(role, (name,)), verb, row.before(tag, "people auditors", "except"))
        elif self._kinds == (Finding.kind,) and said == "accepted_by":
            self._make(tag, Linked("risk_acceptances", (Is("accepted_by", (name,)),)), *row.all("accepted risk"))

    # The rest

    def _simple(self, tag: Tag, tags: Sequence[Tag]) -> None:
        row, fields, sym = self._row, self._fields, tag.sym
        flag = next((name for name in _FLAGS.get(sym, (sym,)) if name in fields and fields[name].type == "flag"), None)
        is_work, is_control = self._kind in WORK, self._kind == Control.kind
        is_closed = any(one.is_("closed fix") and not row.before(one, "not need", BETWEEN) for one in tags)
        is_closed = is_closed and not ((joint := row.before(tag, "or and")) and joint.word != "but")
        if tag.is_(RATINGS) and "severity" in fields:
            self._severity(tag)
        elif tag.is_("overdue on_time early") and is_work and (is_closed or (sym != "overdue" and row.had("was"))):
            operator: q.Operator = ">" if sym == "overdue" else "<" if sym == "early" else "<="
            self._make(tag, Compare("closed_on", operator, q.OtherField("due")), *row.all("fix"))
        elif sym == "closed" and is_work and row.before(tag, "need open", "be on") and not row.before(tag, "or and"):
            self._make(tag, Flag("open"))  # "Still to be closed"
        elif sym == "orphaned" and "owner" in fields:
            self._make(tag, AnyOf((Not(Present("owner")), Flag("owner_left"))))
        elif (sym == "on_time" or tag.word == "on track") and is_work:
            self._make(tag, Not(Flag("overdue")))
        elif tag.is_("failed passed") and self._kind == "control_tests":
            self._make(tag, Is("result", (sym[:4],)))
        elif tag.is_("failed passed") and is_control and row.has("any_status ever"):
            self._make(tag, Linked("control_tests", (Is("result", (sym[:4],)),)), *row.all("any_status ever tested"))
        elif flag == "needs_retest" and re.search("overdue|past|late", tag.word):
            is_late = AnyOf((Compare("due", "<", self._today), Not(Present("last_tested"))))
            self._make(tag, is_late, *row.near(tag, "tested due retest"))
        elif flag:
            is_tested = is_control and tag.is_("failed passed retest overdue")
            self._make(
                tag, Flag(flag), *(row.near(tag, "tested last newest it due outcome retest") if is_tested else ())
            )
        elif tag.is_("in_progress dismissed accepted") and "status" in fields and not tag.is_light:
            if sym not in fields["status"].choices:
                return
            status: Condition = Is("status", (sym,))
            if sym == "in_progress" and not (row.had("not") or matching(self._state, self._kinds, [status])):
                status = Flag("open")  # This record does not tell the two apart.
            self._make(tag, status, *(row.all("risk valid") if sym == "accepted" else ()))
        elif sym == "expired" and self._kinds == (Finding.kind,):
            self._make(tag, Linked("risk_acceptances", (Flag("expired"),)), *row.all("risk accepted"))
        elif tag.is_("system item audit"):
            self._reference(tag)
        elif sym == "topic":
            self._topic(tag)
        elif sym == "format_name" and "format" in fields:
            true = preparing.form_condition(self._state, tag.value) if "form" in fields else None
            self._make(tag, true or _any_of("format", tag.value), *row.all("format"))
        elif sym in _ENVIRONMENTS and is_work and len(self._kinds) == 1:
            place = _any_of("environment", [sym, _ENVIRONMENTS[sym]])
            self._make(
                tag, place if "environment" in fields else Linked(Remediation.kind, (place,)), *row.all("environment")
            )
        elif condition := self._of_a_field(tag) or (self._of_tests(tag) if is_control else None):
            self._make(tag, condition)

    def _severity(self, tag: Tag) -> None:
        row, at = self._row, SEVERITIES.index("high" if tag.is_("serious") else tag.sym)
        bound = row.after(tag, "or_above or_below", f"severity risk {NOUNS}") or row.before(tag, times.SIZES)
        way = "at_least" if tag.is_("serious") else bound.sym if bound else ""
        first = 0 if way in ("or_above", "at_least", "more") else at + (way == "less")
        last = None if way in ("or_below", "at_most", "less") else at + (way != "more")
        names = row.after(tag, "severity risk"), row.before(tag, "severity risk", "be of stop")
        self._make(tag, Is("severity", SEVERITIES[first:last]), bound, *names)

    def _reference(self, tag: Tag) -> None:
        row, item = self._row, tag.item
        scope = row.before(tag, "scope", f"{BETWEEN} not") or row.after(tag, "scope", f"{BETWEEN} not")
        if isinstance(item, Audit) and (scope or is_coming(self._state, item) or "audit" not in self._fields):
            if self._kind in SCOPED and not row.before(tag, "after"):
                anchor = scope if scope and row.before(scope, "not", BETWEEN) else tag
                self._make(anchor, q.InScope(item.id), *row.all("scope"), tag, row.before(tag, "before"))
            return
        name = {"findings": "finding", "controls": "control"}.get(item.kind, tag.sym)
        name = "id" if item.kind == self._kind and row.before(tag, "except") else name
        if name in self._fields:
            verb = row.before(tag, "raised", BETWEEN) or row.after(tag, "raised outcome", BETWEEN)
            verb = verb if name == "audit" else scope
            self._make(tag, Is(name, (item.ref,)), None if verb in self._made else verb, row.after(tag, "systems"))
        elif item.kind in (*WORK, *LISTED) and all(item.kind in LINKS.get(own, ()) for own in self._kinds):
            self._make(tag, Linked(item.kind, (Is("id", (item.ref,)),)))
        elif isinstance(item, Finding) and item.control and self._kind in ("evidence", "control_tests"):
            self._make(tag, Is("control", (item.control,)))

    def _topic(self, tag: Tag) -> None:
        """Words that no item of this kind has are left, since "none" would only mean that it is called otherwise."""
        if self._kind in LISTED:
            return  # Their own words were looked for, before any title's.
        row, titles = self._row, titles_of(self._state)
        run = [tag, *takewhile(lambda one: one.is_("topic"), row.tags[row.tags.index(tag) + 1 :])]
        is_placed: object = row.before(tag, f"about on of with from or and {NOUNS} title") or row.has("ever")
        is_placed = (is_placed or row.after(run[-1], f"{NOUNS} ones", ADJECTIVES)) and not row.after(run[-1], "date")
        name, said = "title" if "title" in self._fields else "text", words(text_of(run))
        is_held = name == "text" or titles.has_match(stems(text_of(run)), [KINDS[kind] for kind in self._kinds])
        if is_placed and is_held and name in self._fields:
            own = " ".join(word for word in said if titles.has(stem(word)))
            others = (sorted(titles.readings(stem(word))) for word in said if not titles.has(stem(word)))
            self._make(
                tag,
                AllOf(tuple(_any_of(name, some) for some in ([own], *others) if any(some))),
                *run,
                *row.all("title"),
            )

    def _of_a_field(self, tag: Tag) -> Condition | None:
        """A field's name with no value beside it: "no owner", "due soon"."""
        row, sym, fields = self._row, tag.sym, self._fields
        is_had: object = row.before(tag, "not with have need", "have either prepare") or (
            tag.article == "a" and row.had("not have with")
        )
        is_had = is_had or (
            row.before(tag, "or nor and") and any(isinstance(one, Present) for one in self._made.values())
        )
        name = {"own": "owner", "systems": "system", "due": "due", "severity": "severity"}.get(sym)
        has_a_value = tag.word == "due" or row.after(
            tag, {"due": "date", "own": "person left"}.get(sym, ""), f"{BETWEEN} {times.BOUNDS}"
        )
        if name and name in fields and is_had and not has_a_value:
            use(row.before(tag, "prepare"))
            return Not(Present(name)) if row.before(tag, "need") else Present(name)
        is_soon = tag.is_("soon upcoming") or (sym == "due" and (tag.word == "due" or row.had("soon upcoming")))
        if is_soon and self._kind in (*WORK, "requests") and not row.had("when sorted per"):
            row.take("due soon upcoming")
            return Between("due", self._today, self._today + SOON)
        if sym == "expiring" and "expires_on" in fields and row.take("soon"):
            return Between("expires_on", self._today, self._today + SOON * 3)
        if sym == "slipped" and "slips" in fields:
            number = row.after(tag, "number", f"{times.SIZES} due")
            row.take("due times")
            return times.sized(row, number, "slips", self._today)[0] if number else Compare("slips", ">=", 1)
        if sym == "scope" and self._kind in SCOPED and not row.had("audit") and (coming := self._state.next_audit()):
            return q.InScope(coming.id) if "scope" in tag.word or row.had("auditors") else None
        if sym == "present" and self._kind == "people":
            return Not(Flag("left"))
        if tag.is_("after closed done") and self._kind == "audits" and not row.had("date will"):
            return Not(Flag("upcoming"))
        if tag.is_("tested retest") and self._kind == Remediation.kind and row.before(tag, "not", BETWEEN):
            return Not(Flag("unverified"))
        return Not(Flag("superseded")) if tag.is_("open valid") and "superseded" in fields else None

    def _of_tests(self, tag: Tag) -> Condition | None:
        row = self._row
        if tag.is_("requirement changed") and row.had("requirement"):
            is_since = row.has("tested") and row.has("since after")
            row.take("requirement changed" + " tested since after last it those" * is_since)
            name = "requirement_changed_on"
            return Compare(name, ">", q.OtherField("last_tested")) if is_since else Present(name)
        if tag.is_("tested") and (often := row.after(tag, "span month quarter year", "all per")):
            use(often, row.before(often, "per"))
            number, unit = often.value if often.is_("span") else (1, often.sym)
            return Compare("test_every_months", "=", number * {"quarter": 3, "year": 12}.get(unit, 1))
        if tag.is_("tested") and not row.near(tag, "failed passed retest due overdue requirement"):
            row.take("any_status ever")
            return Flag("needs_retest") if row.before(tag, "need wants", BETWEEN) else Present("last_tested")
        if tag.is_("month quarter year") and tag.word.endswith(("ly", "annual")):
            return Compare("test_every_months", "=", {"quarter": 3, "year": 12}.get(tag.sym, 1))
        if tag.is_("due"):
            row.take("tested")
        found: dict[str, Condition] = {"untested": Not(Present("last_tested")), "open": Not(Flag("retired"))}
        found |= {"due": Flag("needs_retest"), "valid": Not(Flag("needs_retest"))}
        return found.get(tag.sym)


def _any_of(name: str, choices: Sequence[str]) -> Condition:
    options = tuple(q.Contains(name, words) for words in choices)
    return AnyOf(options) if options[1:] else options[0]
