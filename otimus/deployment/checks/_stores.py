"""The database and Redis."""

import asyncio

from redis import RedisError
from redis.asyncio import Redis
from sqlalchemy import Connection, false, func, select
from sqlalchemy.exc import DBAPIError

from otimus.deployment.checks._finding import CheckResult
from otimus.settings import Settings, StartError
from otimus.wiring import open_database
from storage import pauses, users

_PATIENCE_SECONDS = 5


async def check_database(settings: Settings) -> CheckResult:
    if settings.database_url:
        place, mend = (
            "PostgreSQL",
            "See that it runs, and that OTIMUS_DATABASE_URL names a database that its user owns.",
        )
    else:
        place, mend = f"SQLite in {settings.data_dir}", "Make OTIMUS_DATA_DIR a folder that this user can write."
    try:
        async with open_database(settings) as database:
            staff = await database.write(_count_staff)
    except StartError as error:
        return CheckResult("failed", "database", str(error), mend)
    except DBAPIError as error:
        return CheckResult("failed", "database", f"{place} cannot be written: {error.orig}", mend)
    if not staff:
        text = f"{place} works, but nobody can sign in to the console"
        return CheckResult("warning", "database", text, "Run `otimus user add LOGIN --manager`.")
    return CheckResult("ok", "database", place)


def _count_staff(connection: Connection) -> int:
    connection.execute(pauses.delete().where(false()))  # deletes nothing, but a read-only database refuses it
    return connection.execute(select(func.count()).select_from(users)).scalar_one()


async def check_redis(settings: Settings) -> CheckResult:
    if settings.redis_url is None:
        return CheckResult("ok", "Redis", "not used: run one `otimus serve` and no separate workers")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), Redis.from_url(str(settings.redis_url)) as redis:
            await redis.set("otimus:check", 1, ex=1)
    except (RedisError, OSError) as error:
        mend = "See that it runs, and that REDIS_URL has its host, port and password."
        return CheckResult("failed", "Redis", f"it takes no write ({type(error).__name__})", mend)
    return CheckResult("ok", "Redis", "it takes writes")
