# @fold import
from decimal import Decimal

import numpy as np

import checks
import tuning
from estimators import Bumps, Histogram, OnLogs
from figure import draw
from reader import Table

# @unfold
path = "sample.csv"  # @param {type:"file", label:"আপনার ফাইল"}
column = None  # @param {options:"columns", label:"কলাম"}
lines = ""  # @param {type:"string", label:"যে লাইনগুলো নেবেন (যেমন 2-31)"}
doubtful = "জিজ্ঞেস করুন"  # @param ["জিজ্ঞেস করুন", "বাদ দিন", "রাখুন"] {label:"সন্দেহের সারি"}
decimal = None  # @param [None, ".", ","] {label:"দশমিক চিহ্ন"}
most = 2000  # তুলনায় এর বেশি মান নেওয়া হয় না
seeds = [0, 1, 2]

print(f"ফাইল: {path}")
table = Table(path, decimal)
columns = table.columns
data = table.column(column, lines, doubtful)
data.report()
x = data.values
positive = x.min() > 0


# @fold মডেল বানানো, তুলনা আর যাচাই
def silverman(x):
    sd = x.std(ddof=1)
    q1, q3 = np.percentile(x, [25, 75])
    # মাঝের অর্ধেক মান সমান হলে IQR শূন্য; তখন শুধু sd।
    spread = min(sd, (q3 - q1) / 1.34) or sd
    return 0.9 * spread * len(x) ** (-1 / 5)


def h_grid(x, step):
    # গোল করার ধাপের অর্ধেকের নিচে h নামে না।
    low = max(silverman(x) / 20, step / 2)
    high = 8 * max(silverman(x), step)
    return np.geomspace(low, high, 24)


# চারটি সার্থক অঙ্ক, 1.2e+04 রূপ ছাড়া।
rule = Decimal(f"{silverman(x):.3e}")
print(f"Silverman bandwidth: {rule:f}")
if np.ptp(np.percentile(x, [25, 75])) == 0:
    print("লক্ষ করুন: IQR শূন্য, তাই সূত্রে শুধু sd নিয়েছি।")
step = tuning.rounding_step(x)
if step:
    print(f"গোল করার ধাপ: {step:.4g}")

size = min(len(x), most)
cut = size * 3 // 4
if size < len(x):
    print(f"তুলনার জন্য subsample: {size}")
print(f"train: {cut}, test: {size - cut}")
edges = tuning.bin_edges(x, step, cut)
grid = h_grid(x, step)
if positive:
    log_grid = h_grid(np.log(x), step / np.median(x))

scores = {}
for seed in seeds:
    # file সাজানো থাকতে পারে, তাই আগে এলোমেলো করি।
    rng = np.random.default_rng(seed)
    train, test = np.split(rng.permutation(x)[:size], [cut])
    # গোল করা মান আসলে ছিল তার আশপাশে কোথাও।
    test = tuning.blur(test, step, rng)

    # h আর K বাছাইয়ে test-এর কোনো মান লাগে না।
    h = tuning.choose_h(train, grid)
    k = tuning.choose_k(train, grid[0])
    sd = max(train.std(), grid[0])
    models = {
        "normal": Bumps(train.mean(), sd),
        "histogram": Histogram(train, edges),
        "KDE": Bumps(train, h),
        "GMM": tuning.fit_gmm(train, k, grid[0]),
    }
    if positive:
        logs = np.log(train)
        log_h = tuning.choose_h(logs, log_grid)
        models["log-KDE"] = OnLogs(Bumps(logs, log_h))
    for name, model in models.items():
        score = model.logpdf(test).mean()
        scores.setdefault(name, []).append(score)

print("\nHeld-out LL-এর গড় ± sd (বেশি হলে ভালো)")
for name, values in scores.items():
    mean, wobble = np.mean(values), np.std(values)
    print(f"{name} LL: {mean:.3f} ± {wobble:.3f}")
if not positive:
    print("log-KDE: বাদ, কারণ শূন্য বা ঋণাত্মক মান আছে")
checks.clear_winner(scores)

print("\nশেষ seed-এর model ও যাচাই")
print(f"KDE h: {h:.4g}")
checks.inside_grid("h", h, grid)
if positive:
    print(f"log-KDE h: {log_h:.4g}")
    checks.inside_grid("log-এর h", log_h, log_grid)
print(f"GMM K: {k}")
checks.enough_components(k)
checks.three_ways(train[:4], h)
checks.area_and_range(models, x)
checks.repeated_values(x)
draw(models, x, step, data.name)
