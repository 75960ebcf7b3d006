from otimus.pytest_plugin import pytest_collect_file  # noqa: F401
