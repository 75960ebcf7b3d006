"""Reads the exams that a medical order asks for, from the lines of its pages."""

from language.orders._order import Order, read_order

__all__ = ["Order", "read_order"]
