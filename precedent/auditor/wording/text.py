"""A page's text, made comparable."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote, urlsplit

# Devanagari vowel signs are not word characters to `re`, so `\b` would split words at them.
LETTER = r"[^\W\d_]|[\u0900-\u0963]"
_WORD = re.compile(rf"(?:{LETTER})+")
_ALIKE = str.maketrans({"’": "'", "‘": "'", "`": "'", "\u093c": None, "\u0901": "\u0902"})


def unified(text: str) -> str:
    """One kind of apostrophe, and one spelling of each letter."""
    return unicodedata.normalize("NFKC", text).translate(_ALIKE)


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Unified, in lower case, and with no ornament at either end."""
    return re.sub(r"^[^\w₹$€£+]+|[^\w\u0900-\u0963%€?]+$", "", " ".join(unified(text).lower().split()))


def words_of(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?।])\s", text)


def address_words(url: str, query: bool = True) -> str:
    """The words in an address, after the host: /api/placeOrder is "api place order"."""
    parts = urlsplit(url)
    return code_words(unquote(f"{parts.path} {parts.query} {parts.fragment}" if query else parts.path))


def code_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text))).lower()
