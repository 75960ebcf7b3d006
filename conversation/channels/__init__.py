"""What a conversation needs from a messaging platform, and the platforms that provide it."""

from conversation.channels._channel import (
    Channel,
    ChannelError,
    ChannelRefused,
    ChatMessage,
    ChatState,
    OutcomeUnknown,
    RateLimited,
    TryLater,
)

__all__ = [
    "Channel",
    "ChannelError",
    "ChannelRefused",
    "ChatMessage",
    "ChatState",
    "OutcomeUnknown",
    "RateLimited",
    "TryLater",
]
