from functools import cache

import pytest

from chronotable.packs import document, pack

_parse_once = cache(document.parse)


@pytest.fixture(autouse=True, scope="module")
def _files_are_parsed_once():
    """Each planted fault is a layer on the same large mission, which is slow to parse."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pack, "parse", _parse_once)
        yield
