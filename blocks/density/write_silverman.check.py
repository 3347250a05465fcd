import numpy as np

CASES = [
    (
        np.linspace(0, 10, 21),
        "গুণকটি 0.9, আর sd-তে ddof=1 তো? sd ও IQR/1.34-এর মধ্যে ছোটটি নিতে হবে।",
    ),
    (
        np.append(np.arange(30.0), 900),
        "এই data-য় একটি outlier আছে, তাই IQR/1.34 এখানে sd-র চেয়ে ছোট।",
    ),
    (
        np.array([0.1, 0.2, 0.3, 0.8, 0.9, 1.0]),
        "sd-তে ddof=1 আর n-এর ঘাত -1/5 আছে তো?",
    ),
]


def check(answer):
    for data, advice in CASES:
        q1, q3 = np.percentile(data, [25, 75])
        spread = min(data.std(ddof=1), (q3 - q1) / 1.34)
        want = 0.9 * spread * len(data) ** (-1 / 5)
        got = answer.silverman(data)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, "উত্তর হবে একটিমাত্র সংখ্যা।"
        # 1.34-এর জায়গায় 1.349 লিখলেও চলবে।
        assert np.isclose(got, want, rtol=0.01), (
            f"{len(data)}টি বিন্দুর একটি data-য় h হওয়ার কথা {want:.3f}; এসেছে {got:.3f}। {advice}"
        )
