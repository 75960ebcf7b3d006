import pytest

from storage import metadata


async def test_sqlite_is_told_of_every_index_that_starts_with_the_clinic(database, database_url):
    """A migration that adds one, or rebuilds its table, must describe it as 0012 does, or SQLite will favour it."""
    if not database_url.startswith("sqlite"):
        pytest.skip("PostgreSQL keeps its own statistics")
    described = await database.read(lambda sql: sql.exec_driver_sql("SELECT idx FROM sqlite_stat1").scalars().all())
    by_clinic = {
        index.name
        for table in metadata.tables.values()
        for index in table.indexes
        if index.columns[0].name == "clinic_id" and index.dialect_options["sqlite"]["where"] is None
    }
    assert by_clinic and by_clinic <= set(described)
