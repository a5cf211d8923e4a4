"""What the detectors found, as the result of a walk."""

import hashlib
from collections import defaultdict
from typing import get_args

from precedent.auditor.browser.camera import Camera
from precedent.auditor.detectors import BY_MEANING, GUESSED, WITHOUT_WORDS
from precedent.auditor.page.marks import seen_pages
from precedent.auditor.page.observations import Hit, Observations
from precedent.auditor.page.page import grouped
from precedent.auditor.result import Walk
from precedent.auditor.second_reader import Proposals
from precedent.language.prose import listed, shortened
from precedent.record.patterns import PATTERNS
from precedent.record.sightings import Coverage, Sighting, Stage

Found = list[tuple[str, Hit]]


def without_repeats(found: Found) -> Found:
    """An element that offends in two ways is reported under the surest, and then the first detector's.

    One that only the classifier is sure of keeps its place, and so its id, but never hides one that is observed.
    A refusal's words and the way it is drawn are mended apart, so there both stand.
    """
    observed = [(pattern, hit) for pattern, hit in found if hit.certainty == "observed"]
    sure = [(pattern, hit) for pattern, hit in found if hit.certainty == "observed" or hit.evidence.endswith(GUESSED)]
    kept = _first_patterns([*sure, *found]) | _first_patterns(observed)
    kept |= {(element, "interface_interference") for element, pattern in kept if pattern == "confirm_shaming"}
    return [(pattern, hit) for pattern, hit in found if (hit.element, pattern) in kept]


def _first_patterns(found: Found) -> set[tuple[str, str]]:
    return set({hit.element: pattern for pattern, hit in reversed(found)}.items())


def report(
    seen: Observations,
    found: Found,
    proposals: Proposals,
    coverage: list[Coverage],
    patterns: tuple[str, ...],
    warnings: list[str],
    camera: Camera | None,
) -> Walk:
    sound = [view for view in seen.views if view.sound]
    longest = max((view.page for view in sound), key=lambda page: len(page.text), default=None)
    if longest and (language := seen.words.unknown_language(longest.reading.language, longest.text)):
        patterns = tuple(pattern for pattern in patterns if pattern in WITHOUT_WORDS)
        warnings.append(
            f"There is no word list for the site's language ({language}), so only timers and pre-ticked extras were "
            "checked. A file in the workspace's words folder adds a language."
        )
    reported = patterns
    if not seen.words.classifier.encoder:
        patterns = tuple(pattern for pattern in patterns if pattern not in BY_MEANING)
        warnings.append(
            "The wording model is not installed, so unusual wording may have been missed, and findings that rest on "
            "wording are not called fixed. `make setup` or `precedent up` installs it."
        )
    for alike in grouped((each for each in coverage if each.outcome == "missed"), lambda each: each.reason):
        warnings.append(f"Not checked: {listed(each.stage for each in alike)}, because {alike[0].reason}.")

    elements: dict[tuple[str, str], list[Hit]] = defaultdict(list)
    for pattern, hit in found + proposals.found:
        if pattern in reported or (pattern, hit) in proposals.found:
            elements[pattern, hit.element].append(hit)
    by_view = seen_pages(seen, [hit for hits in elements.values() for hit in hits])
    pages = tuple(dict.fromkeys(by_view.values()))
    sightings, screenshots = [], {}
    for (pattern, element), hits in elements.items():
        # The buyer's own page is preferred, so that the amounts do not depend on which visitor was quicker.
        best = min(hits, key=lambda hit: (hit.certainty != "observed", not hit.view.buying))
        shots = filter(None, (camera.picture(pattern, hit) for hit in [best, *hits]) if camera else ())
        url, image = min(shots, key=lambda shot: shot[0] != best.view.page.url, default=(best.view.page.url, None))
        digest = hashlib.sha256(image).hexdigest() if image else None
        if digest and image:
            screenshots[digest] = image
        stands = {hit.view.stage for hit in hits}
        sightings.append(
            Sighting(
                pattern=pattern,
                certainty=best.certainty,
                element=element,
                quote=shortened(best.quote, 400),
                evidence=best.evidence,
                url=url,
                stages=tuple(stage for stage in get_args(Stage) if stage in stands),
                amounts=tuple(map(str, best.amounts)),
                deadline=best.deadline,
                screenshot=digest,
                by="model" if (pattern, best) in proposals.found else "browser",
                # HTML that was read without a browser looks like no page that a browser has drawn.
                pages=tuple(sorted({pages.index(by_view[hit.view]) for hit in hits})) if camera else (),
            )
        )
    return Walk(
        sightings=tuple(sorted(sightings, key=lambda each: (list(PATTERNS).index(each.pattern), each.element))),
        coverage=tuple(coverage),
        patterns=patterns,
        visited=tuple(dict.fromkeys(view.page.url for view in sorted(seen.views, key=lambda view: not view.buying))),
        pages=pages,
        warnings=tuple(dict.fromkeys(warnings)),
        second_reader=proposals.read,
        screenshots=screenshots,
    )
