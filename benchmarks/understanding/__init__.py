"""How well guided mode understands ordinary messages, judged by its whole reply. See docs/evaluation.md."""
