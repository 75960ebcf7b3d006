"""One form for what people write in many ways, so that it can be compared."""

from spelling._names import choose, fold_name, suggest
from spelling._phones import contact_key, e164, is_mobile, phone_from_trunk
from spelling._storable import storable
from spelling._terms import search_terms

__all__ = [
    "choose",
    "contact_key",
    "e164",
    "fold_name",
    "is_mobile",
    "phone_from_trunk",
    "search_terms",
    "storable",
    "suggest",
]
