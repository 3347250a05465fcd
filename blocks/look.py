"""এই কোর্সের সব ছবির সাজ। import করলেই কাজ করে।"""

import matplotlib.pyplot as plt

# Okabe ও Ito-র রং: বর্ণান্ধ চোখেও আলাদা করা যায়।
BLUE = "#0072B2"
ORANGE = "#D55E00"
GREEN = "#009E73"
PINK = "#CC79A7"
YELLOW = "#E69F00"
COLOURS = [BLUE, ORANGE, GREEN, PINK, YELLOW]

# আসল, ডেটা আর অনুমান সব ছবিতে একই রকম।
TRUTH = {"color": "0.1", "linestyle": "--", "lw": 1.5}
DATA = {"color": "0.72"}
ESTIMATE = {"color": BLUE}
# তুলনার জন্য দ্বিতীয় একটি অনুমান
OTHER = {"color": ORANGE, "linestyle": "-."}
# যেদিকে নজর দিতে বলা হচ্ছে
MARK = {"color": ORANGE}
IMPOSSIBLE = {"color": PINK, "alpha": 0.2, "lw": 0}

plt.rcParams.update(
    {
        "axes.prop_cycle": plt.cycler(color=COLOURS),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": "0.45",
        "axes.titlesize": 11,
        "xtick.color": "0.3",
        "ytick.color": "0.3",
        "lines.linewidth": 2,
        "legend.frameon": False,
        "legend.handlelength": 1.6,
        "legend.labelspacing": 0.3,
        "legend.borderaxespad": 0.1,
        "figure.figsize": (4.8, 3),
        "figure.subplot.left": 0.16,
        "figure.subplot.right": 0.96,
        "figure.subplot.bottom": 0.17,
        "figure.subplot.top": 0.96,
        # পাতা অন্ধকার হলে ছবিও তার সঙ্গে মানিয়ে নেয়।
        "svg.id": "adaptive",
    }
)


def name(lines, text, at):
    """রেখার গায়ে, x = at-এর কাছে, তার নাম লেখে।"""
    line = lines[0]
    x, y = line.get_data()
    nearest = abs(x - at).argmin()
    line.axes.annotate(
        text,
        (x[nearest], y[nearest]),
        xytext=(5, 5),
        textcoords="offset points",
        color=line.get_color(),
    )
