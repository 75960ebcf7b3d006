"""A turn: takes a conversation's unread messages, has them answered, and commits the result."""

from conversation.turns._call import say_farewell, wordless_turn
from conversation.turns._paused import take_up_paused
from conversation.turns._turn import run_turn

__all__ = ["run_turn", "say_farewell", "take_up_paused", "wordless_turn"]
