"""The clinic files of OTIMUS_CLINIC: reading them, naming them, and serving each new version."""
