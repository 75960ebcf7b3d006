"""The built-in agenda, in our own database: the agent's bookings, and the staff's changes and look-ups."""
