"""How an outside call fails. No message holds a secret, a path or a body, so all may be logged.

OutboundError
    NotSent          the other side surely got nothing
        Forbidden    a guard refused it, and will again
    NoAnswer         the other side may have acted
        TooLarge
"""


class OutboundError(Exception):
    pass


class NotSent(OutboundError):
    pass


class Forbidden(NotSent):
    pass


class NoAnswer(OutboundError):
    pass


class TooLarge(NoAnswer):
    pass
