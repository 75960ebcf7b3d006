"""How well photos of medical orders are read."""
