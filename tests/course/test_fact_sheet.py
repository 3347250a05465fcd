"""The density lesson's reference numbers, kept apart from its recorded outputs.

They were worked out independently of the blocks, so `pathshala record` cannot bless a wrong
number. If one fails, find out why before changing it. Strings pin the printed digits too.
"""

from pathlib import Path

import pytest
from pathshala.course.citations import lookup

BLOCKS = Path(__file__).parents[2] / "blocks" / "density"

# block, or block@step -> label -> the numbers that follow the label, in order
FACTS = {
    "first_look": {"প্রথম তিনটি": "70.478 26.808 41.219"},
    "histogram": {
        "নমুনার আকার": "400",
        "সর্বনিম্ন": "0.04",
        "median": "22.9",
        "সর্বোচ্চ": "129.2",
        "sd": "26.70",
        "IQR": "36.26",
        "সূত্রে FD": "9.84",
        "সূত্রে Scott": "12.65",
        "NumPy fd": "14 9.23",
        "NumPy scott": "11 11.74",
        "NumPy sturges": "10 12.92",
    },
    "kde_by_hand": {"phi": "0.2420 0.3521 0.3521 0.0044", "density": "0.1188"},
    "kde_libraries": {"SciPy": "0.1188", "exp করার পরে": "0.1188"},
    "kde_steps@4": {"যোগফল": "0.1188", "ক্ষেত্রফল": "1.00"},
    # The kernel's sd (1/√5, 1/√6, 1, 1/√3, √2), then its efficiency.
    "kernels": {
        "Epanechnikov": "0.447 1.000",
        "triangular": "0.408 0.986",
        "Gaussian": "1.000 0.951",
        "box": "0.577 0.930",
        "exponential": "1.414 0.759",
    },
    "likelihood_steps@20": {"training LL": "-4.678", "LOO LL": "-4.682"},
    "likelihood_steps@7.25": {"training LL": "-4.503", "LOO LL": "-4.519"},
    "likelihood_steps@2.5": {"training LL": "-4.398", "LOO LL": "-4.451"},
    "likelihood_steps@2": {"training LL": "-4.379", "LOO LL": "-4.450"},
    "likelihood_steps@1": {"training LL": "-4.314", "LOO LL": "-4.496"},
    "likelihood_steps@0.5": {"training LL": "-4.229", "LOO LL": "-4.770"},
    "likelihood_steps@0.1": {"training LL": "-3.794", "LOO LL": "-14.252"},
    "likelihood_steps@0.01": {"training LL": "-2.183", "LOO LL": "-1028.3"},
    "bandwidth": {
        "Silverman-এর সূত্রে h": "7.25",
        "NumPy": "0.01575 0.01609 0.00539",
        "gaussian_kde": "0.01575 0.01609 0.00539",
        "KernelDensity": "0.01575 0.01609 0.00539",
        "cross-validation-এ h": "2.5",
        "scikit-learn-এর নিয়মে h": "0.320",
    },
    "bandwidth_traps": {"SciPy-র নিয়মে h": "8.53", "সাজানো data-য় h": "15"},
    "bandwidth_seeds": {"সবচেয়ে ছোট h": "1", "সবচেয়ে বড় h": "7"},
    "boundary": {
        "শূন্যের নিচে ক্ষেত্রফল": "0.046",
        "log-এর জগতে h": "0.325",
        "true": "0.0552 0.0382 0.0155",
        "plain KDE": "0.0228 0.0264 0.0189",
        "log-KDE": "0.0526 0.0372 0.0152",
        "Jacobian-সহ ক্ষেত্রফল": "1.000",
        "ঋণাত্মক নমুনা, সরাসরি": "38",
        "ঋণাত্মক নমুনা, log হয়ে": "0",
    },
    "boundary_limits": {
        "কিনারায় সাধারণ KDE": "0.33",
        "log-KDE-র কাঁটা": "0.08",
        "কাঁটার উচ্চতা": "0.161",
        "সেখানে আসল উচ্চতা": "0.061",
        "লেজে log-KDE": "0.69",
        "লেজে আসল": "0.025",
    },
    "mixture": {
        "KDE-র h": "0.175",
        "KDE-র test LL": "-2.102",
        "K=1": "-2.981 3594.0",
        "K=2": "-2.236 2821.6",
        "K=3": "-2.056 2626.0",
        "K=4": "-2.059 2660.9",
        "K=6": "-2.064 2732.6",
        "d=1": "0.68425 6.83e-01",
        "d=2": "0.39570 3.93e-01",
        "d=5": "0.03730 3.74e-02",
        "d=10": "0.00015 1.72e-04",
        "d=20": "0.00000 1.71e-10",
    },
    "compare": {
        "truth": "-4.387",
        "histogram": "-inf",
        "gamma": "-4.432",
        "log-normal": "-4.598",
        "KDE Silverman": "-4.545",
        "KDE CV": "-4.511",
        "reflection": "-4.420",
        "log-KDE": "-4.426",
        "log-GMM": "-4.432",
        "সীমার বাইরে test বিন্দু": "86",
        "CV-তে reflection-এর h": "4",
    },
    # The wrong value, then the right one.
    "mistakes": {
        "no exp": "-3.969 0.0189",
        "no division": "2.5 1.0",
        "SciPy factor": "0.0056 0.0189",
        "unscaled": "-7.638 -4.545",
        "no Jacobian": "0.364 0.0152",
        "log space": "-1.613 -4.426",
        "training LL": "-4.744 -4.511",
        "score": "-1759.2 -4.398",
        "নিজের data-য় বাছা h": "1",
    },
}
BEST_FOUR = ["gamma", "reflection", "log-KDE", "log-GMM"]


def recorded(source: str, label: str, index: int = 1) -> str:
    block, _, step = source.partition("@")
    text = (BLOCKS / f"{block}.out").read_text(encoding="utf-8")
    return lookup(text, label, index=index, step=step or None)


@pytest.mark.parametrize("source", FACTS)
def test_recorded_output_has_the_reference_numbers(source: str) -> None:
    found = {
        label: " ".join(recorded(source, label, i + 1) for i in range(len(numbers.split())))
        for label, numbers in FACTS[source].items()
    }
    assert found == FACTS[source]


def test_the_best_four_methods_have_no_clear_winner() -> None:
    """The lesson says so in words, which no citation keeps true."""
    scores = [float(recorded("compare", method)) for method in BEST_FOUR]
    worst, best = (float(recorded("compare_seeds", "reflection", i)) for i in (1, 2))
    assert max(scores) - min(scores) < best - worst
    assert all(int(recorded("compare_seeds", method, 3)) >= 1 for method in BEST_FOUR)
