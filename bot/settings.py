"""Settings, from the environment or `.env`. No message here quotes a value: it may be the token."""

import os
import re
import stat
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import webencodings
from dotenv.parser import parse_stream
from yarl import URL

from bot.failure import MISCONFIGURED, Failure
from bot.sessions.hosting import DEFAULT_BACKUPS
from data.daily_backups import DailyBackups
from data.drafts import drafting
from data.places import Shards
from data.private_files import give_same_owner

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "BACKUP_DIR",
    "BACKUP_KEEP",
    "PUBLIC_URL",
    "WEB_BIND",
    "HOST_CONTACT",
    "SHARD_COUNT",
    "SHARD_IDS",
    "COMPUTER_WORKERS",
)
ENV_FILE = Path(".env")
WHERE_TO_GET_A_TOKEN = "In Discord's developer portal, open your application, then Bot, then Reset Token."

_DEFAULT_DATABASE = "tribalance.db"
_DEFAULT_BIND = "127.0.0.1:8080"
_LONGEST_URL = 200
"""A link's button holds 512 characters, and the key needs its share."""
_LONGEST_CONTACT = 100
_MAX_BACKUPS = 3650
_MAX_SHARDS = 4096
_MAX_WORKERS = 64
_QUOTES = set("\"'`\u2018\u2019\u201c\u201d\u201e")
_ZERO_WIDTH_SPACE = "\u200b"
"""It comes along with text that is copied from a web page."""
_UNDECODED = "\ufffd"
_NOT_TOKENS = {
    r"\d{17,20}": "the application id",
    r"[0-9a-f]{64}": "the public key",
    r"[\w-]{32}": "the client secret",
}


class SettingsError(Failure):
    """The message names the setting or the line, and the fix."""

    def __init__(self, message: str) -> None:
        super().__init__(message, MISCONFIGURED)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Settings:
    database: Path
    backups: DailyBackups
    public_url: str | None
    """It has no slash at its end."""
    web_bind: Address
    contact: str | None
    given: frozenset[str]
    """The names of the settings that were not left to their defaults."""
    shards: Shards
    workers: int
    pasted_token: str = field(repr=False)

    def token(self) -> str:
        """Return the checked token. It is not checked on loading, since some commands need none."""
        token = re.sub(r"(?i)^bot\s+", "", self.pasted_token).strip("<>")
        if not token:
            raise SettingsError(f"DISCORD_TOKEN is not set. {_where_to_put_it()} {WHERE_TO_GET_A_TOKEN}")
        if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
            raise SettingsError(
                "DISCORD_TOKEN holds a space or another character that no token has. Paste it again, alone."
            )
        for pattern, what in _NOT_TOKENS.items():
            if re.fullmatch(pattern, token):
                raise SettingsError(f"DISCORD_TOKEN looks like {what}, not a token. {WHERE_TO_GET_A_TOKEN}")
        return token


def load_settings(environment: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Settings:
    """Read and check the settings. The environment wins over the file, and an empty value is not set."""
    # Docker's --env-file passes quotes on as part of the value.
    given = {name: value for name in NAMES if (value := _unquoted(environment.get(name, "")))}
    return check_settings(read_env_file(env_file) | given)


def check_settings(values: Mapping[str, str]) -> Settings:
    for secret in re.findall(r"[\w-]{20,}", values.get("DISCORD_TOKEN", "")):
        for name in ("PUBLIC_URL", "HOST_CONTACT"):
            if secret in values.get(name, ""):
                raise SettingsError(f"{name} is shown to players, and holds the token. Take that out.")
    count = _number(values, "SHARD_COUNT", _MAX_SHARDS)
    database = _database(values.get("DATABASE_PATH", _DEFAULT_DATABASE))
    folder = (
        _path("BACKUP_DIR", values["BACKUP_DIR"]) if "BACKUP_DIR" in values else database.parent / "backups"
    )
    keep = _number(values, "BACKUP_KEEP", _MAX_BACKUPS, lowest=0, default=DEFAULT_BACKUPS)
    return Settings(
        database=database,
        backups=DailyBackups(database, folder, keep),
        public_url=_public_url(values["PUBLIC_URL"]) if "PUBLIC_URL" in values else None,
        web_bind=_web_bind(values.get("WEB_BIND", _DEFAULT_BIND)),
        contact=_contact(values["HOST_CONTACT"]) if "HOST_CONTACT" in values else None,
        given=frozenset(values),
        shards=Shards(count, _shard_ids(values.get("SHARD_IDS"), count)),
        workers=_number(values, "COMPUTER_WORKERS", _MAX_WORKERS),
        pasted_token=values.get("DISCORD_TOKEN", ""),
    )


def env_file_warning(env_file: Path = ENV_FILE) -> str | None:
    """Say so if the machine's other users can read the file that the token is kept in."""
    if os.name == "nt" or not (
        env_file.is_file() and env_file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)
    ):
        return None
    return f"Other users can read {env_file.absolute()}, and so any token in it. Run: chmod 600 {env_file}"


def save_settings(values: Mapping[str, str], env_file: Path = ENV_FILE) -> None:
    """Give these settings these values, keep every other line, and leave the file to its owner alone."""
    text, target = _text_of(env_file), env_file.resolve()
    if _UNDECODED in text:
        raise SettingsError(f"{target} is not Unicode text. Save it as UTF-8.")
    new = {name: f"{name}={_quoted(value)}" for name, value in values.items()}
    old = [(_assignment(line, str(target))[0], line) for line in text.splitlines()]
    lines = [new.get(name, line) for name, line in old]
    lines += [line for line in new.values() if line not in lines]
    try:
        with drafting(target) as draft:
            draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
            give_same_owner(draft, target if target.exists() else target.parent)
    except OSError as error:
        raise SettingsError(f"{target} cannot be written: {error.strerror}.") from None


def read_env_file(env_file: Path = ENV_FILE, names: Sequence[str] = NAMES) -> dict[str, str]:
    values: dict[str, str] = {}
    near_misses: dict[str, str] = {}
    for number, line in enumerate(_text_of(env_file).splitlines(), 1):
        where = f"Line {number} of {env_file.absolute()}"
        name, value = _assignment(line, where)
        if name not in names:
            near_misses |= dict.fromkeys(get_close_matches(name, NAMES, n=1, cutoff=0.85), where)
        elif any(f"{other}=" in value.upper() for other in NAMES):
            # `>>` does this to a file without a last line break. In a path, the token would be shown.
            raise SettingsError(f"{where} holds two settings. Give each a line of its own.")
        elif _UNDECODED in value:
            raise SettingsError(f"{where} is not Unicode text. Save the file as UTF-8.")
        elif value and values.setdefault(name, value) != value:
            raise SettingsError(f"{where} sets {name} a second time. Keep only one of the lines.")
    # Any other name is let be: the file may be shared with other tools.
    for meant, where in near_misses.items():
        if meant not in values:
            raise SettingsError(f"{where} has a misspelt name. Did you mean {meant}?")
    return values


def _text_of(env_file: Path) -> str:
    try:
        # Some people keep a virtual environment in a folder called `.env`.
        content = env_file.read_bytes() if env_file.is_file() else b""
    except OSError as error:
        raise SettingsError(f"{env_file.absolute()} cannot be read: {error.strerror}.") from None
    text = webencodings.decode(content, "utf-8")[0]
    if "\0" in text:
        raise SettingsError(f"{env_file.absolute()} is not text in one encoding. Save it as UTF-8.")
    return text.replace(_ZERO_WIDTH_SPACE, "")


def _assignment(line: str, where: str) -> tuple[str, str]:
    """Split a line into its name and value, which are both empty for a comment or a blank line."""
    # dotenv would read the \n in "C:\new" as a line break, so backslashes are hidden from it.
    for binding in parse_stream(StringIO(_unquoted(line).replace("\\", "\0"))):
        if binding.error or (binding.key and binding.value is None):
            raise SettingsError(f"{where} is not NAME=value. Look for a missing name, = or closing quote.")
        return (binding.key or "").upper(), _unquoted((binding.value or "").replace("\0", "\\"))
    return "", ""


def _quoted(value: str) -> str:
    """Within single quotes, Docker Compose also takes `#` and `$` as they stand."""
    return value if re.fullmatch(r"[\w.:/@=+~-]*", value) else "'{}'".format(value.replace("'", "’"))


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and {text[0], text[-1]} <= _QUOTES else text


def _where_to_put_it() -> str:
    if (misnamed := Path(f"{ENV_FILE}.txt")).is_file():
        return f"There is a file {misnamed} here: rename it to {ENV_FILE}."
    return f"Run `tribalance-bot setup`, or put the line DISCORD_TOKEN=your-token in {ENV_FILE.absolute()}."


def _path(name: str, text: str) -> Path:
    if os.name != "nt" and re.match(r"[A-Za-z]:[\\/]|.*\\", text):
        raise SettingsError(f"{name} is a Windows path, but this is not Windows. Write it with /.")
    if "$" in (expanded := os.path.expandvars(text)):
        raise SettingsError(f"{name} names a $VARIABLE that is not set. Write the path out in full.")
    try:
        os.fsencode(expanded)
        return Path(expanded).expanduser().absolute()
    except UnicodeEncodeError:
        raise SettingsError(f"{name} has letters that this locale lacks. Set LANG=C.UTF-8.") from None
    except RuntimeError:
        raise SettingsError(f"{name} starts with ~ but has no such home folder.") from None


def _database(text: str) -> Path:
    path = _path("DATABASE_PATH", text)
    if text.endswith(("/", "\\")) or os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        raise SettingsError(f"DATABASE_PATH is a folder. Add a file name, such as {_DEFAULT_DATABASE}.")
    return path


def _public_url(text: str) -> str:
    text, example = text.strip("<>"), "Write it as in https://example.org or https://example.org/games."
    if not re.match(r"(?i)https?://", text):
        raise SettingsError(f"PUBLIC_URL must start with https:// or http://. {example}")
    if re.search(r"[?#@\s]", text):
        raise SettingsError(f"PUBLIC_URL cannot hold a space, ?, # or @. {example}")
    if not (url := _url(text)):
        raise SettingsError(f"PUBLIC_URL has no usable host name or port. {example}")
    if url.host in {"0.0.0.0", "::"}:
        raise SettingsError(f"PUBLIC_URL is what players open, and not where the bot listens. {example}")
    if not re.fullmatch(r"(/[\w.~-]+)*/*", url.path, re.ASCII):
        raise SettingsError(
            f"PUBLIC_URL's path can hold only a-z, digits and . _ ~ - after each /. {example}"
        )
    if url.host != "localhost" and not re.search(r"\w\.\w|:", url.raw_host or ""):
        raise SettingsError(f"PUBLIC_URL's host needs a dot, or Discord refuses every link to it. {example}")
    if len(str(url)) > _LONGEST_URL:
        raise SettingsError(f"PUBLIC_URL is too long for a link. Keep it within {_LONGEST_URL} characters.")
    return str(url).rstrip("/")


def _contact(text: str) -> str:
    if len(text) > _LONGEST_CONTACT or not text.isprintable():
        raise SettingsError(f"HOST_CONTACT must be one line of at most {_LONGEST_CONTACT} characters.")
    return text


def _web_bind(text: str) -> Address:
    text = re.sub(r"(?i)^http://|/$", "", text)
    if text.isdecimal():
        text = f"127.0.0.1:{text}"
    url = None if re.search(r"[/?#@]", text) else _url(f"//{text}")
    if not (url and url.raw_host and url.explicit_port):
        raise SettingsError(
            f"WEB_BIND must be an address and a port from 1 to 65535, such as {_DEFAULT_BIND} or [::1]:8080. "
            "0.0.0.0:8080 listens on every address."
        )
    return Address(url.raw_host, url.explicit_port)


def _url(text: str) -> URL | None:
    """Parse a URL, or return None if its host or port is unusable."""
    try:
        url = URL(text)
        host = url.raw_host or ""
        is_name = re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", host, re.ASCII) and url.host
        if not is_name or re.fullmatch(r"[\d.]+", host):
            ip_address(host)
        return url if url.explicit_port != 0 else None
    except ValueError:
        return None


def _number(values: Mapping[str, str], name: str, highest: int, *, lowest: int = 1, default: int = 1) -> int:
    text = values.get(name, str(default))
    if not (re.fullmatch(r"[0-9]{1,9}", text) and lowest <= int(text) <= highest):
        raise SettingsError(f"{name} must be a whole number from {lowest} to {highest}.")
    return int(text)


def _shard_ids(text: str | None, count: int) -> tuple[int, ...]:
    if text is None:
        return tuple(range(count))
    ids: set[int] = set()
    for part in re.split(r"[,\s]+", re.sub(r"\s*-\s*", "-", text.strip("[], "))):
        if not (match := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)):
            raise SettingsError("SHARD_IDS must be a list such as 0,1,2 or a range such as 0-2.")
        first, last = int(match[1]), int(match[2] or match[1])
        if first > last:
            raise SettingsError("SHARD_IDS has a range that runs backwards. Write it as in 0-2.")
        if last >= count:
            raise SettingsError(f"SHARD_IDS must be from 0 to {count - 1}, since SHARD_COUNT is {count}.")
        ids.update(range(first, last + 1))
    return tuple(sorted(ids))
