"""The running service: the web application, its server, logs and monitoring."""
