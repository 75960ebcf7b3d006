"""What the staff type to find a person."""

from spelling._names import fold_name
from spelling._phones import contact_key

_MOST_WORDS = 8


def search_terms(text: str) -> list[tuple[str, ...]]:
    """Each word of a name, and all the digits as one number, with the ways in which each may be stored."""
    words = fold_name(text).split()
    terms: list[tuple[str, ...]] = [(word,) for word in words if not word.isdigit()]
    del terms[_MOST_WORDS:]
    if digits := "".join(word for word in words if word.isdigit()):
        dialled = digits.lstrip("0") or digits
        # After a zero may come a carrier's code, and a mobile may lack its ninth digit.
        phones = (contact_key(f"+55{each}")[3:] for each in (dialled, dialled[2:]) if len(each) in (10, 11))
        terms.append(tuple({digits, dialled, *phones}))
    return terms
