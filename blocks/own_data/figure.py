"""Model-গুলোকে একটি ছবিতে আঁকা।"""

import matplotlib.pyplot as plt
import numpy as np

import look


def draw(models, x, step, label):
    low, high = visible_range(x, step)
    hidden = np.sum((x < low) | (x > high))
    if hidden:
        print(f"ছবির বাইরে থাকা মান: {hidden}")
    t = np.linspace(low, high, 500)
    # রেখাগুলো রঙে যেমন আলাদা, দাগেও তেমন।
    styles = {"KDE": "-", "log-KDE": "-.", "GMM": ":"}
    bars = np.exp(models["histogram"].logpdf(t))
    plt.fill_between(
        t, bars, step="mid", **look.DATA, label="histogram"
    )
    for name, style in styles.items():
        if name in models:
            plt.plot(
                t,
                np.exp(models[name].logpdf(t)),
                style,
                label=name,
            )
    # দুটি $-এর মাঝের লেখাকে matplotlib সূত্র ভাবে।
    plt.xlabel(label[:40], parse_math=False)
    plt.ylabel("density")
    plt.title("আপনার ডেটার density")
    plt.subplots_adjust(top=0.9)
    plt.legend()
    plt.show()


def visible_range(x, step):
    """দু-একটি দূরের মান যেন বাকি ছবিকে চেপে না দেয়।"""
    p5, p95 = np.percentile(x, [5, 95], method="nearest")
    reach = 2 * (p95 - p5) or np.inf
    low = max(x.min(), p5 - reach)
    high = min(x.max(), p95 + reach)
    margin = max(0.08 * (high - low), step)
    return low - margin, high + margin
