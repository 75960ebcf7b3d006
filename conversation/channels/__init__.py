"""What a conversation needs from a messaging platform, and the platforms that provide it."""
