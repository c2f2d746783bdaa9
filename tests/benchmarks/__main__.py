"""Every benchmark, or those named: `python -m tests.benchmarks [PART...]`. See docs/performance.md."""

import argparse
import os
import platform
import sqlite3
import sys
from importlib import import_module

PARTS = ("pictures", "move", "page", "phone", "load", "start", "archive", "neighbours", "void", "tree_search")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
    status = 0
    for part in parts:
        try:
            print("", *import_module(f"tests.benchmarks.{part}").measure(), sep="\n", flush=True)
        except ModuleNotFoundError as missing:
            print(
                f"\n{part} needs {missing.name}: pip install chess fentoboardimage resvg_py", file=sys.stderr
            )
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
