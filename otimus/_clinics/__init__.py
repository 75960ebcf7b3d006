"""The clinic files of OTIMUS_CLINIC: reading them, serving them, and finding one for a command."""
