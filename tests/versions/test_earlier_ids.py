"""A finding keeps its id and its ruling when the auditor comes to name it, or to weigh it, differently."""

from dataclasses import replace

import pytest

from precedent.auditor.detectors import GUESSED
from precedent.auditor.page.observations import Hit
from precedent.auditor.report import without_repeats
from precedent.writes.requests import Ruling
from precedent.writes.store import store
from tests.support.items import audited, sighting, stored
from tests.support.walks import SHOP, walked


def timer(element, quote, stage="home"):
    return sighting(element, "fake_urgency", stage, quote=quote)


def box(element, quote):
    return sighting(element, "forced_action", quote=quote)


def marked(workspace, version, *sightings):
    return stored(workspace, version, replace(walked(fixed=tuple(SHOP)), sightings=sightings))


BOXED = timer("offer ends in hurry now", "Offer ends in 09:59 Hurry now")
NOTED = box("send me offers we write weekly", "Send me offers. We write weekly.")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (BOXED, timer("offer ends in", "Offer ends in 10:00 Hurry now")),
        (BOXED, timer("offer ends in", "Offer ends in 10:00 On all stools")),
        (timer("oakery", "Oakery 09:59"), timer("countdown", "10:00")),
        (NOTED, box("send me offers", NOTED.quote)),
        (NOTED, box("send me offers", "Send me offers. We write daily.")),
    ],
)
def test_a_finding_of_format_0005_keeps_its_id_and_ruling_until_it_is_gone(workspace, old, new):
    id = audited(workspace, "v1", old).findings[0].id
    store(workspace, Ruling(finding=id, decision="accepted"), workspace.owner, "command")
    for version in ("v1", "v2", "v3"):
        assert [(one.id, one.suppressed) for one in marked(workspace, version, new).everything] == [(id, True)]
    assert [one.id for one in marked(workspace, "v4").fixed] == [id]


@pytest.mark.parametrize(
    "other",
    [timer("hurry now", "Hurry now"), timer("ends in", "Ends in 05:00"), timer("offer ends in", BOXED.quote, "cart")],
)
def test_a_neighbour_does_not_inherit_an_id(workspace, other):
    id = audited(workspace, "v1", BOXED, timer("ends in", "Ends in 05:00")).findings[0].id
    assert id in [one.id for one in marked(workspace, "v2", other).fixed]


def test_two_findings_that_are_now_named_alike_are_both_still_there(workspace):
    audited(workspace, "v1", BOXED, timer("offer ends in", "Offer ends in 09:59", "product"))
    everywhere = sighting("offer ends in", "fake_urgency", "home", quote=BOXED.quote)
    assert marked(workspace, "v2", everywhere).counts["still_present"] == 2


@pytest.mark.parametrize(
    ("shaming", "faint", "kept"),
    [("suspected", "guessed", [1]), ("guessed", "observed", [0, 1]), ("observed", "observed", [0, 1])],
)
def test_an_element_keeps_its_pattern_when_only_the_classifier_was_sure(shaming, faint, kept):
    def hit(how):
        return Hit(None, 1, how.replace("guessed", "suspected"), "no", "No", GUESSED if how == "guessed" else "Seen.")

    found = [("confirm_shaming", hit(shaming)), ("interface_interference", hit(faint))]
    assert without_repeats(found) == [found[place] for place in kept]
