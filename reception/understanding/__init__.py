"""Turns the patient's words into commands: with the model, or with the local reader."""
