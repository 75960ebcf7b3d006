"""A CalDAV server (RFC 4791), such as Radicale, Baïkal or Nextcloud."""

from scheduling.calendars._caldav._calendar import CalDav

__all__ = ["CalDav"]
