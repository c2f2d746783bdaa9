"""compose.yaml as Docker Compose reads it, and its Caddy in front of a real bot. No container is run."""

import asyncio
import json
import os
import shutil
import subprocess
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import pytest

from bot.demo import free_address
from bot.settings import NAMES, load_settings, save_settings
from tests.discord_model.payloads import TOKEN
from tests.process.host import Host
from tests.process.stand_in import until

PROJECT = Path(__file__).parents[2]
OFFLINE = "{\n\tadmin off\n\tlocal_certs\n\tskip_install_trust\n\tauto_https disable_redirects\n}\n"


def missing(program):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@cache
def compose_command():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            ran = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
            if ran.returncode == 0 and not ran.stdout.startswith("1."):
                return command
    return missing("Docker Compose")


def services(**settings):
    """With these in a .env as `setup` writes it, or with no such file."""
    shutil.copy(PROJECT / "compose.yaml", ".")
    if settings:
        save_settings(settings)
    text = subprocess.check_output([*compose_command(), "--profile", "setup", "config", "--format", "json"])
    # Compose writes its result so that it could be read again.
    return json.loads(text.replace(b"$$", b"$"))["services"]


def test_setup_can_run_before_there_is_a_file_and_caddy_waits_for_an_address():
    fresh = services()
    assert fresh["setup"]["command"] == ["setup", "--compose"]
    assert (fresh["caddy"]["deploy"]["replicas"], fresh["bot"]["environment"]["WEB_BIND"]) == (0, "")
    assert services(PUBLIC_URL="https://games.example.org")["caddy"]["deploy"]["replicas"] == 1


def test_the_bot_gets_the_settings_as_they_are_written_and_keeps_its_files_in_the_volumes():
    contact = 'Ask "me" in #help, for $0 or $HOME'
    bot = services(DISCORD_TOKEN=TOKEN, HOST_CONTACT=contact, DATABASE_PATH="/lost.db", RUN_AS="5:6")["bot"]
    assert set(NAMES) - set(bot["environment"]) == {"DATABASE_PATH", "BACKUP_DIR", "SHARD_IDS"}
    given = load_settings({name: value or "" for name, value in bot["environment"].items()}, Path("none"))
    assert (given.token(), given.contact) == (TOKEN, contact)
    games, backups = bot["volumes"]
    assert f"WORKDIR {games['target']}\n" in (PROJECT / "Dockerfile").read_text()
    assert (backups["type"], backups["target"]) == ("bind", f"{games['target']}/{given.backups.folder.name}")
    assert (bot["user"], bot["restart"]) == ("5:6", "unless-stopped")


@asynccontextmanager
async def running_caddy(folder, public_url, bind):
    """As compose.yaml starts it, but on loopback and with its own certificate, whose issuer it gives."""
    if not shutil.which("caddy"):
        missing("Caddy")
    compose = services(PUBLIC_URL=public_url)
    upstream = compose["bot"]["environment"]["WEB_BIND"].replace("0.0.0.0", "bot")
    caddyfile = (PROJECT / "deploy" / "Caddyfile").read_text()
    assert upstream in caddyfile
    (folder / "Caddyfile").write_text(OFFLINE + caddyfile.replace(upstream, f"{bind}\n\tbind 127.0.0.1"))
    log, homes = folder / "caddy.log", {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    environment = os.environ | homes | compose["caddy"]["environment"]
    with log.open("wb") as output:
        caddy = await asyncio.create_subprocess_exec(
            *compose["caddy"]["command"], cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        await until(lambda: "certificate obtained successfully" in log.read_text() or caddy.returncode)
        assert caddy.returncode is None, log.read_text()
        yield folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
    finally:
        if caddy.returncode is None:
            caddy.kill()
        await caddy.wait()


async def test_doctor_reaches_the_running_bot_through_its_caddy(discord, tmp_path):
    bind, address = free_address(), f"https://localhost:{free_address().partition(':')[2]}/games/"
    async with Host(discord, tmp_path) as host, running_caddy(tmp_path, address, bind) as issuer:
        await host.start(WEB_BIND=bind)
        doctor = await host.launch("doctor", WEB_BIND=bind, SSL_CERT_FILE=str(issuer))
        assert await doctor.status() == 0, doctor.output
        assert "/games reaches the running bot" in doctor.output
