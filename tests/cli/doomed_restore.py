"""Restores BACKUP in copies of this folder, and kills each attempt one step later. Prints the folders."""

import os
import shutil
import signal
import sys
from itertools import count

import bot.cli.restore

STEPS = {"os.rename", "os.link", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"}


def restore_until(fatal):
    steps = count(1)

    def watch(event, _arguments):
        if event in STEPS and next(steps) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.stdout = sys.stderr
    sys.addaudithook(watch)
    os._exit(bot.cli.main(["restore", sys.argv[1]]))


for step in count(1):
    folder = shutil.copytree(".", f"killed-at-{step}", ignore=shutil.ignore_patterns("killed-*"))
    if not os.fork():
        os.chdir(folder)
        restore_until(step)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != -signal.SIGKILL:
        sys.exit(status)
    print(folder, flush=True)
