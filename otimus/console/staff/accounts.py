"""Who may use the console: accounts, their passwords and their sessions."""

import asyncio
import hashlib
import re
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection, Delete, Update, func, select

from storage import Database, insert_new, sessions, sign_in_attempts, users

SESSION_LENGTH = timedelta(hours=12)
THROTTLE_WINDOW = timedelta(minutes=15)
_TRIES_PER_LOGIN = 8
_TRIES_PER_ADDRESS = 50
_PASSWORD_LENGTHS = range(10, 201)
_LOGIN = re.compile(r"[\w.@+-]{1,100}")

_hasher = PasswordHasher()
_hashing = ThreadPoolExecutor(1, thread_name_prefix="argon2")  # a hash takes 64 MiB, and patients need the other cores
_COLUMNS = users.c["login", "name", "clinic_id", "role"]
_USERS = select(*_COLUMNS)


class Role(StrEnum):
    RECEPTIONIST = auto()
    MANAGER = auto()


@dataclass(frozen=True)
class User:
    login: str
    name: str
    clinic_id: str
    role: str

    @property
    def manages(self) -> bool:
        return self.role == Role.MANAGER


class AccountError(ValueError):
    """An account cannot be made or changed as asked."""


class Throttled(Exception):
    """Too many wrong passwords lately, for this login or from this address."""


class Accounts:
    """`on_change` runs inside the transaction that adds an account, sets its password or removes it."""

    def __init__(self, database: Database, on_change: Callable[[Connection, User], None] = lambda *_: None) -> None:
        self._database = database
        self._on_change = on_change

    async def add(self, user: User, password: str) -> None:
        if not _LOGIN.fullmatch(login := _tidy(user.login)):
            raise AccountError("A login has up to 100 letters, digits and . @ + - _, and no spaces.")
        user, password_hash = replace(user, login=login, name=user.name.strip() or login), await _hash(password)

        def write(connection: Connection) -> None:
            if not insert_new(connection, users, asdict(user) | {"password_hash": password_hash}):
                raise AccountError(f"The login {login} is taken.")
            self._on_change(connection, user)

        await self._database.write(write)

    async def set_password(self, login: str, password: str) -> None:
        """Also signs the person out everywhere, and forgets her wrong tries."""
        login, password_hash = _tidy(login), await _hash(password)

        def write(connection: Connection) -> None:
            self._change(connection, users.update().values(password_hash=password_hash), login)
            connection.execute(sessions.delete().where(sessions.c.login == login))
            _forget_attempts(connection, login)

        await self._database.write(write)

    async def change_password(self, login: str, current: str, new: str, address: str, now: datetime) -> str | None:
        """If `current` is right, sets the new one and returns her only session's token. Raises `Throttled`."""
        if not await self._is_right(login, current, address, now):
            return None
        await self.set_password(login, new)
        return await self._database.write(_issue, login, now, is_link=False)

    async def remove(self, login: str) -> None:
        await self._database.write(self._change, users.delete(), _tidy(login))

    async def everyone(self) -> list[User]:
        query = _USERS.order_by(users.c.clinic_id, users.c.login)
        return await self._database.read(lambda connection: [User(*row) for row in connection.execute(query)])

    async def sign_in(self, login: str, password: str, address: str, now: datetime) -> str | None:
        """A new session's token, if the password is right. Raises `Throttled`."""
        login = _tidy(login)
        if not await self._is_right(login, password, address, now):
            return None
        return await self._database.write(_issue, login, now, is_link=False)

    async def link_for(self, login: str, now: datetime) -> str:
        """A token that `follow_link` takes in place of a password, for as long as a session lasts."""
        return await self._database.write(_issue, login, now, is_link=True)

    async def follow_link(self, token: str, now: datetime) -> str | None:
        user = await self._database.read(_holder, token, now, is_link=True)
        return await self._database.write(_issue, user.login, now, is_link=False) if user else None

    async def user_of(self, token: str, now: datetime) -> User | None:
        return await self._database.read(_holder, token, now, is_link=False)

    async def sign_out(self, token: str) -> None:
        removal = sessions.delete().where(sessions.c.token_hash == _digest(token))
        await self._database.write(lambda connection: connection.execute(removal))

    async def _is_right(self, login: str, password: str, address: str, now: datetime) -> bool:
        stored = await self._database.write(_attempt, login, address, now)
        if not await asyncio.get_running_loop().run_in_executor(_hashing, _verify, stored, password):
            return False
        await self._database.write(_forget_attempts, login)
        return True

    def _change(self, connection: Connection, statement: Update | Delete, login: str) -> None:
        if not (row := connection.execute(statement.where(users.c.login == login).returning(*_COLUMNS)).first()):
            raise AccountError(f"There is no account {login}.")
        self._on_change(connection, User(*row))


def _tidy(login: str) -> str:
    """The login as it is stored. Phone keyboards capitalise the first letter and add a space."""
    return unicodedata.normalize("NFKC", login).strip().lower()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


async def _hash(password: str) -> str:
    if len(password) not in _PASSWORD_LENGTHS:
        raise AccountError(f"A password has {_PASSWORD_LENGTHS[0]} to {_PASSWORD_LENGTHS[-1]} characters.")
    composed = unicodedata.normalize("NFKC", password)
    return await asyncio.get_running_loop().run_in_executor(_hashing, _hasher.hash, composed)


def _verify(stored: str | None, password: str) -> bool:
    try:
        return _hasher.verify(stored or _decoy(), unicodedata.normalize("NFKC", password))
    except VerifyMismatchError:
        return False


@cache
def _decoy() -> str:
    """Makes an unknown login take as long as a wrong password."""
    return _hasher.hash(secrets.token_bytes())


def _attempt(connection: Connection, login: str, address: str, now: datetime) -> str | None:
    """Counts a sign-in attempt and returns the password hash. Counting first also limits parallel guesses."""
    tried = sign_in_attempts.c
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("LOCK TABLE sign_in_attempts IN EXCLUSIVE MODE")
    connection.execute(sign_in_attempts.delete().where(tried.at <= now - THROTTLE_WINDOW))
    counts = select(
        func.count().filter(tried.login_hash == _digest(login)), func.count().filter(tried.address == address)
    )
    by_login, by_address = connection.execute(counts).one()
    if by_login >= _TRIES_PER_LOGIN or by_address >= _TRIES_PER_ADDRESS:
        raise Throttled
    connection.execute(sign_in_attempts.insert(), {"login_hash": _digest(login), "address": address, "at": now})
    stored = select(users.c.password_hash).where(users.c.login == login)
    return connection.scalar(stored) if _LOGIN.fullmatch(login) else None


def _forget_attempts(connection: Connection, login: str) -> None:
    connection.execute(sign_in_attempts.delete().where(sign_in_attempts.c.login_hash == _digest(login)))


def _issue(connection: Connection, login: str, now: datetime, *, is_link: bool) -> str:
    token = secrets.token_urlsafe()
    connection.execute(sessions.delete().where(sessions.c.expires_at <= now))
    row = {"token_hash": _digest(token), "login": login, "is_link": is_link, "expires_at": now + SESSION_LENGTH}
    connection.execute(sessions.insert(), row)
    return token


def _holder(connection: Connection, token: str, now: datetime, *, is_link: bool) -> User | None:
    valid = (sessions.c.token_hash == _digest(token), sessions.c.is_link == is_link, sessions.c.expires_at > now)
    row = connection.execute(_USERS.join(sessions).where(*valid)).first()
    return User(*row) if row else None
