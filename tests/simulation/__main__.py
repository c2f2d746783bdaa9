"""Runs many seeds of the simulation: `python -m tests.simulation --seeds 1000 --jobs 2`."""

import argparse
import sys
import time
import traceback
from collections import Counter, defaultdict
from functools import partial
from multiprocessing import Pool

from tqdm import tqdm

from tests.simulation.faults import KINDS
from tests.simulation.run import Problem, Report, run_seed

_EXAMPLES = 3


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many to run")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    parser.add_argument(
        "--trace", type=int, metavar="SEED", help="run only this one, and print all that happens"
    )
    parser.add_argument(
        "--faults", nargs="*", choices=KINDS, default=list(KINDS), help="inject only these kinds"
    )
    arguments = parser.parse_args()
    if arguments.trace is not None:
        reports = [_run(arguments.trace, arguments.faults, trace=print)]
    else:
        reports = _run_many(range(arguments.first, arguments.first + arguments.seeds), arguments)
    _summarise(reports)
    return int(any(report.problems for report in reports))


def _run_many(seeds, arguments):
    reports = []
    with Pool(arguments.jobs) as pool, tqdm(total=len(seeds), unit="seed", mininterval=2) as progress:
        for report in pool.imap(partial(_run, kinds=arguments.faults), seeds):
            reports.append(report)
            if report.problems:
                progress.write(f"Seed {report.seed} fails: {report.problems[0].check}")
            progress.set_postfix(failing=sum(bool(each.problems) for each in reports), refresh=False)
            progress.update()
    return reports


def _run(seed, kinds, trace=None):
    began = time.process_time()
    try:
        report = run_seed(seed, kinds=kinds, trace=trace)
    except Exception:
        report = Report(seed, [Problem("the run itself", traceback.format_exc())], Counter())
    report.counts["CPU milliseconds"] = round(1000 * (time.process_time() - began))
    return report


def _summarise(reports):
    print("What happened:")
    for name, count in sorted(sum((report.counts for report in reports), Counter()).items()):
        print(f"{count:10,}  {name}")
    by_check = defaultdict(lambda: defaultdict(list))
    for report in reports:
        for check, text in report.problems:
            by_check[check][report.seed].append(text)
    for check, seeds in by_check.items():
        print(f"\n{check} failed for {len(seeds)} of the seeds:", *seeds)
        for seed, texts in list(seeds.items())[:_EXAMPLES]:
            for text in texts if len(reports) == 1 else texts[:1]:
                print(f"  seed {seed}: {text}")
    print(f"\n{sum(bool(report.problems) for report in reports)} of {len(reports)} seeds failed.")


if __name__ == "__main__":
    sys.exit(main())
