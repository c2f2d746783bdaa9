import os
import signal
import socket
import subprocess
import sys

import pytest

from bot.cli import main


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_demo_in_the_background_stops_and_tidies_up_when_killed(tmp_path, pytestconfig):
    with subprocess.Popen(
        [sys.executable, "-c", "import bot.cli; exit(bot.cli.main(['demo', '--no-browser']))"],
        env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(pytestconfig.rootpath)},
        stdout=subprocess.PIPE,
        # As a shell does for `nohup … &`.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    ) as demo:
        try:
            assert demo.stdout.readline().startswith(b"The demo is at")
            assert list(tmp_path.iterdir())
            demo.terminate()
            assert (demo.wait(60), list(tmp_path.iterdir())) == (0, [])
        finally:
            demo.kill()


def test_a_busy_port_is_refused_with_the_reason(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["demo", "--no-browser", "--port", str(port)]) != 0
    assert f"cannot use port {port}: " in capsys.readouterr().err
