"""The product with stand-ins around it, for tests, replay, evaluation, the simulator and the demo."""
