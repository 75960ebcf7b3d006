"""One form for what people write in many ways, so that it can be compared."""

from spelling._names import choose, fold_name, suggest
from spelling._phones import contact_key, e164
from spelling._terms import search_terms

__all__ = ["choose", "contact_key", "e164", "fold_name", "search_terms", "suggest"]
