from copy import deepcopy
from functools import cache

from ruamel.yaml import YAML


def yaml_data(file):
    """A copy that the caller may change. The file is parsed once."""
    return deepcopy(_parse(file))


@cache
def _parse(file):
    return YAML(typ="safe").load(file)
