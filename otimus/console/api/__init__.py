"""The routes under /api, for the operator and the clinic's other systems."""
