"""The manual's own Caddyfile, with HTTPS on loopback, before two real processes on different shards."""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import pytest

from bot.demo import free_address
from data.places import Shards
from tests.process.host import Host
from tests.process.stand_in import StandIn, controls_of, places, until
from tests.process.table import Table

MANUAL = Path(__file__).parents[2] / "docs" / "board.md"


@asynccontextmanager
async def running_caddy(folder, site, binds):
    caddyfile = re.findall(r"```caddyfile\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[-1]
    caddyfile = caddyfile.replace("games.example.org {", f"{site} {{\n\tbind 127.0.0.1\n\tlog")
    for written, bind in zip(("127.0.0.1:8080", "127.0.0.1:8081"), binds, strict=True):
        caddyfile = caddyfile.replace(written, bind)
    offline = "{\n\tadmin off\n\tlocal_certs\n\tskip_install_trust\n\tauto_https disable_redirects\n}\n"
    (folder / "Caddyfile").write_text(offline + caddyfile)
    log, homes = folder / "caddy.log", {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with log.open("wb") as output:
        caddy = await asyncio.create_subprocess_exec(
            "caddy", "run", cwd=folder, env=os.environ | homes, stdout=output, stderr=output
        )
    try:
        await until(lambda: "certificate obtained successfully" in log.read_text())
        yield log
    finally:
        caddy.kill()
        await caddy.wait()


@pytest.mark.skipif(not (shutil.which("caddy") or os.environ.get("CI")), reason="Caddy is not installed")
@pytest.mark.slow
async def test_each_shards_games_are_played_through_it_and_no_log_has_a_key(tmp_path, phone):
    site, binds = f"localhost:{free_address().partition(':')[2]}", [free_address(), free_address()]
    async with (
        StandIn(places(40)) as discord,
        Host(discord, tmp_path) as host,
        running_caddy(tmp_path, site, binds) as log,
    ):
        for shard, prefix in enumerate("ab"):
            base = f"https://{site}/{prefix}"
            bot = await host.start(
                SHARD_COUNT="2", SHARD_IDS=f"{shard}", PUBLIC_URL=base, WEB_BIND=binds[shard]
            )
            place = next(each for each in discord.places if Shards(2, (shard,)).hold(each.guild_id))
            game = await Table(host, place, Random(1), "tribalance", first="me").next_turn()
            exchange = await discord.command(place, game.people[0], "games open")
            await until(lambda exchange=exchange: exchange.answers and controls_of(exchange.answers[0]))
            address = controls_of(exchange.answers[0])[0]["url"]
            assert address.startswith(f"{base}/#")

            page = await phone(address, ignore_https_errors=True)
            await page.tap("Piece 1", "D2")
            assert host.ledger.game(game.id).log[0].startswith("place 1 D2")
            assert f"/{prefix}/board.js" in log.read_text()
            assert address.partition("#")[2] not in log.read_text() + bot.output
