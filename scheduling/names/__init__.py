"""Recognising the clinic's doctors, exams, insurers, plans and units in what people type."""
