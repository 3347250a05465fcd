"""The own-data block, run as a reader runs it, on data whose answers are known."""

import re
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy import stats

FOLDER = Path(__file__).parents[2] / "blocks" / "own_data"

# Any warning would reach the reader's stderr. Fonts are the runner's job.
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the block on these values; give its variables and its output."""
    monkeypatch.chdir(FOLDER)
    monkeypatch.syspath_prepend(FOLDER.parent)
    monkeypatch.syspath_prepend(FOLDER)
    plt.switch_backend("Agg")
    monkeypatch.setattr(plt, "show", plt.close)

    def run(values=None):
        source = (FOLDER / "estimate.py").read_text(encoding="utf-8")
        if values is not None:
            path = tmp_path / "data.csv"
            np.savetxt(path, values, "%.17g", header="x", comments="")
            source = source.replace('"sample.csv"', repr(str(path)))
        exec(source, names := {})
        return names, capsys.readouterr().out

    yield run
    for helper in FOLDER.glob("*.py"):
        sys.modules.pop(helper.stem, None)


def normal(n):
    return np.random.default_rng(1).normal(size=n)


def test_the_sample_passes_every_check(run):
    names, out = run()
    assert "n: 157\n" in out
    assert "সাবধান" not in out
    assert set(names["scores"]) == {"normal", "histogram", "KDE", "log-KDE", "GMM"}


@pytest.mark.parametrize(("scale", "printed"), [(1, "1.719"), (1e4, "17190"), (1e-5, "0.00001719")])
def test_silverman_has_four_significant_digits(run, scale, printed):
    # 0.9 * min(3.0277, 4.5 / 1.34) * 10 ** -0.2
    assert f"Silverman bandwidth: {printed}\n" in run(np.arange(1, 11) * scale)[1]


def test_large_sorted_data_is_shuffled_and_subsampled(run):
    x = np.sort(np.exp(normal(100_000) / 2))
    names, out = run(x)
    rule = 0.9 * min(x.std(ddof=1), stats.iqr(x) / 1.34) / 10
    assert f"Silverman bandwidth: {rule:#.4g}\n" in out
    assert "n: 100000\n" in out
    assert "subsample: 2000\n" in out
    # Not the plain KDE: one test point far out in the tail rightly sinks its score.
    for name in ("histogram", "log-KDE"):
        assert np.mean(names["scores"][name]) == pytest.approx(
            -stats.lognorm(0.5).entropy(), abs=0.07
        )


@pytest.mark.parametrize("step", [1, 5, 10, 25])
def test_rounding_neither_shrinks_h_nor_inflates_a_score(run, step):
    names, _ = run(np.round((100 + 10 * normal(2000)) / step) * step)
    assert names["h"] >= max(step / 2, 1)
    for scores in names["scores"].values():
        assert np.mean(scores) < -stats.norm(0, 10).entropy() + 0.07


def test_partly_rounded_data_does_not_shrink_h(run):
    x = 100 + 10 * normal(1000)
    x[:400] = np.round(x[:400], -1)
    assert run(x)[0]["h"] > 1


AWKWARD = {
    "negative": normal(50),
    "two values": np.arange(40) % 2,
    "all but one equal": np.r_[np.ones(3000), 2],
    "mostly zeros": np.r_[np.zeros(400), np.exp(normal(100))],
    "outlier": np.r_[10 + normal(200), 1e9],
    "many magnitudes": np.exp(4 * normal(300)),
    "large offset": 1.7e9 + normal(200),
    "tiny": 1e-12 * normal(200),
    "float noise": np.r_[[0.3, 0.1 + 0.2] * 20, [0.4, 0.5] * 10],
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_data_gives_proper_densities(run, kind):
    x = AWKWARD[kind]
    names, out = run(x)
    assert ("log-KDE" in names["scores"]) == (x.min() > 0)
    assert not re.search(r"\b(nan|inf)\b", out)
    assert "সব ক্ষেত্রফল 1: ঠিক আছে" in out
    assert "scikit-learn: ঠিক আছে" in out


def test_the_area_check_catches_a_missing_jacobian(run, capsys):
    names, _ = run()
    model = names["models"]["log-KDE"]
    right = model.logpdf
    model.logpdf = lambda t: right(t) + np.log(np.maximum(t, 1e-300))
    names["checks"].area_and_range({"log-KDE": model}, names["x"])
    assert "সব ক্ষেত্রফল 1: সাবধান" in capsys.readouterr().out
