"""The clinic file's `calendar` section."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from scheduling._text import choose
from scheduling._yaml import Section


class CalendarSettings(Section):
    kind: Annotated[Literal["builtin"], BeforeValidator(lambda text: choose(text, ["builtin"], "kind"))] = "builtin"
