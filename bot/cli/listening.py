"""Whether the bot can listen where `WEB_BIND` says."""

import asyncio
import errno
import socket

from bot.failure import FAILED, MISCONFIGURED, Failure
from bot.settings import Address


class PortTaken(Failure):
    pass


def check_can_listen(address: Address) -> None:
    try:
        asyncio.run(_bind(address))
    except socket.gaierror:
        # Not quoted: a name that is no host's may be the token.
        raise Failure("WEB_BIND names a host that cannot be found. Try 127.0.0.1.", MISCONFIGURED) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "Stop the program that has it, or give WEB_BIND another port."
            raise PortTaken(f"The port of {address} is taken. {advice}", FAILED) from None
        if isinstance(error, PermissionError):
            advice = "Give WEB_BIND a port from 1024 up, with a reverse proxy in front."
            raise Failure(f"This user may not listen on {address}. {advice}", MISCONFIGURED) from None
        raise Failure(
            f"WEB_BIND is {address}, which is not an address of this machine. Try 127.0.0.1."
        ) from None


async def _bind(address: Address) -> None:
    server = await asyncio.get_running_loop().create_server(asyncio.Protocol, *address, start_serving=False)
    server.close()
