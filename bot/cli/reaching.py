"""Whether `PUBLIC_URL` leads to the process that listens at `WEB_BIND`, for pages and for their sockets."""

from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from bot.failure import Failure
from bot.settings import Address
from bot.web.server import PROCESS_HEADER, PROCESS_ID

_PATIENCE = aiohttp.ClientTimeout(total=10)
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def check_reaches(public_url: str, bind: Address, *, is_running: bool) -> str:
    """Visit both addresses, and compare who answers. If the bot is not running, listen in its place."""
    async with AsyncExitStack() as stack:
        if not is_running:
            runner = web.ServerRunner(web.Server(_answer_as_the_bot))
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, *bind).start()
        http = await stack.enter_async_context(aiohttp.ClientSession(timeout=_PATIENCE))
        nearby = bind._replace(host=_LOOPBACK_FOR.get(bind.host, bind.host))
        _status, ours = await _visit(http, f"http://{nearby}", "See the bot's log.")
        advice = (
            "Check that its name points at this machine, and that the proxy runs and has its ports open. "
            "Some routers let no machine reach itself that way: if the address opens on a phone, all is well."
        )
        status, theirs = await _visit(http, public_url, advice)
        if not theirs or theirs != ours:
            who = "another bot process" if theirs else f"something else, with HTTP {status}"
            raise Failure(f"{public_url} is answered by {who}. Have the proxy pass it on to {bind}.")
        try:
            await (await http.ws_connect(f"{public_url}/socket")).close()
        except (aiohttp.ClientError, TimeoutError):
            raise Failure(f"{public_url} passes on no WebSocket. Allow them in the proxy.") from None
    return f"{public_url} reaches {'the running bot' if is_running else bind}."


async def _visit(http: aiohttp.ClientSession, address: str, advice: str) -> tuple[int, str | None]:
    """Return the answer's status, and the id of the bot process that gave it."""
    try:
        async with http.get(f"{address}/") as answer:
            return answer.status, answer.headers.get(PROCESS_HEADER)
    except aiohttp.ClientSSLError:
        raise Failure(f"{address} has no trusted certificate. See the proxy's log.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Failure(f"{address} cannot be reached ({type(error).__name__}). {advice}") from None


async def _answer_as_the_bot(request: web.BaseRequest) -> web.StreamResponse:
    socket = web.WebSocketResponse()
    if not socket.can_prepare(request):
        return web.Response(headers={PROCESS_HEADER: PROCESS_ID})
    await socket.prepare(request)
    await socket.receive()
    return socket
