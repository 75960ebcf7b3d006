"""Patients who wait for a time, and the times offered to them."""

from sqlalchemy import Column, Table

from storage._schema import Serial, metadata

waitlist = Table("waitlist", metadata, Column("id", Serial, primary_key=True))

waitlist_offers = Table("waitlist_offers", metadata, Column("id", Serial, primary_key=True))
