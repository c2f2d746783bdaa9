"""The scripts that remake what is fitted."""

import numpy as np

from bot.cli import main
from scripts import calibrate, fit_tribalance


def test_fitting_repeats_with_its_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_tribalance, "GAMES_A_ROUND", 4)
    monkeypatch.setattr(fit_tribalance, "STEPS_A_ROUND", 3)
    made = []
    for seed in (1, 1, 2):
        monkeypatch.setattr(fit_tribalance, "SEED", seed)
        monkeypatch.setattr(fit_tribalance, "weights_file", lambda *_: tmp_path / "weights.npz")
        fit_tribalance.fit(3, True, rounds=2)
        with np.load(tmp_path / "weights.npz") as layers:
            made.append([layer.tolist() for layer in layers.values()])
    assert made[0] == made[1] != made[2]


def test_calibration_recovers_the_weight_that_the_results_follow():
    features = np.array([[1.0], [0.0]])
    results = [(1, 0)] * 3 + [(0, 1)]
    (weight,) = calibrate.fitted([calibrate.Sample((), each, features) for each in results])
    assert np.isclose(weight, np.log(3), atol=0.001)


def test_calibration_reads_what_selfplay_writes(tmp_path, capsys):
    main(["selfplay", "tribalance", "--levels", "medium,medium", "--games", "3", "--out", str(tmp_path)])
    capsys.readouterr()
    calibrate.main([tmp_path])
    heading, _columns, *rows, _fit = capsys.readouterr().out.splitlines()
    assert heading.startswith("3 games")
    assert sum(int(row.split()[-1]) for row in rows) == 2 * int(heading.split()[2])
