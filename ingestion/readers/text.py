"""Bytes as text."""

from charset_normalizer import from_bytes

from precedent.errors import PrecedentError

# Of equally likely encodings the first is taken, since a few accented letters fit almost any of them.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1250",
    "cp1251",
    "cp932",
    "gb18030",
    "cp949",
]


def decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
        if content[:200].count(b"\0") * 4 < len(content[:200]) or not content:
            return text.replace("\0", "")
    except UnicodeDecodeError:
        pass
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5, preemptive_behaviour=False)
    if not matches:
        raise PrecedentError("it is not text in any encoding that Precedent reads; save it as UTF-8")
    best = min(
        matches, key=lambda match: (round(match.chaos, 1), min(map(_ENCODINGS.index, match.could_be_from_charset)))
    )
    return str(best).lstrip("\ufeff").replace("\0", "")
