import asyncio

import pytest

from chronotable.tables.storage.connect import connect
from chronotable.tables.storage.store import Store


@pytest.fixture
def store(tmp_path):
    opened = Store(connect(f"sqlite:///{tmp_path / 'tables.db'}"))
    yield opened
    asyncio.run(opened.close())
