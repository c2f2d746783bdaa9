import pytest

from data.connection import Connection
from data.errors import Conflict
from tests.data.files import query


@pytest.fixture
async def db(tmp_path):
    db = await Connection.open(tmp_path / "numbers.db")
    await db.run("CREATE TABLE numbers (value PRIMARY KEY)")
    yield db
    await db.close()


async def add(db, *numbers, first=lambda: None, then=lambda: None):
    async with db.transaction():
        first()
        for number in numbers:
            await db.run("INSERT INTO numbers VALUES (?)", [number])
        then()


async def test_a_transaction_reads_its_own_writes_in_order(db):
    async with db.transaction():
        await db.run_many("INSERT INTO numbers VALUES (?)", [[1], [2]])
        await db.run("UPDATE numbers SET value = value * 10")
        assert await db.column("SELECT * FROM numbers") == [10, 20]
        await db.run("DELETE FROM numbers WHERE value = 10")
        assert query(db.path, "SELECT * FROM numbers") == []
    assert query(db.path, "SELECT * FROM numbers") == [(20,)]


async def test_a_write_that_fails_takes_the_others_with_it(db):
    announced = []
    with pytest.raises(Conflict):
        await add(db, 1, 1, 2, first=lambda: db.on_commit(lambda: announced.append(True)))
    await add(db, 3)
    assert query(db.path, "SELECT * FROM numbers") == [(3,)]
    assert not announced


async def test_an_error_of_ours_undoes_the_transaction(db):
    with pytest.raises(ZeroDivisionError):
        await add(db, 1, then=lambda: 1 / 0)
    await add(db, 2)
    assert query(db.path, "SELECT * FROM numbers") == [(2,)]


async def test_a_write_outside_a_transaction_is_stored_or_fails_at_once(db):
    await db.run_many("INSERT INTO numbers VALUES (?)", [[1]])
    assert query(db.path, "SELECT * FROM numbers") == [(1,)]
    with pytest.raises(Conflict):
        await db.run_many("INSERT INTO numbers VALUES (?)", [[1]])
