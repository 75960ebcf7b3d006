"""When a patient wants to come, and which of the offered times she points at."""
