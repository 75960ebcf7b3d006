"""Which visits can be offered: the clinic's rules, applied to what a calendar has free."""
