"""One form for what people write in many ways, so that it can be compared."""

from spelling._phones import contact_key, e164

__all__ = ["contact_key", "e164"]
