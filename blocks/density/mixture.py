import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import chi2
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KernelDensity

import look
from delivery import SHARES


# @fold ডেটা বানানো
def orders(n, seed):
    """প্রতিটি সারি একটি order: log সময়, log দূরত্ব।"""
    rng = np.random.default_rng(seed)
    group = rng.choice(3, size=n, p=SHARES)
    noise = rng.normal(0, 0.45, size=n)
    extra = rng.normal(0, 0.35, size=n)
    time = np.array([1.0, 3.1, 4.1])[group] + noise
    distance = np.array([1.2, 2.1, 5.0])[group]
    distance += 0.6 * noise + extra
    return np.column_stack([time, distance])


# @unfold
train = orders(600, seed=1)
test = orders(2000, seed=2)

candidates = {"bandwidth": np.linspace(0.05, 0.6, 23)}
search = GridSearchCV(KernelDensity(), candidates, cv=5)
kde = search.fit(train).best_estimator_
print(f"KDE-র h: {kde.bandwidth:.3f}")
print(
    f"KDE-র test LL: {kde.score_samples(test).mean():.3f}"
)

gmms = {}
print("GMM   test LL     BIC")
for k in [1, 2, 3, 4, 6]:
    gmm = GaussianMixture(
        k, init_params="k-means++", n_init=3, random_state=0
    )
    gmms[k] = gmm.fit(train)
    score = gmm.score_samples(test).mean()
    print(f"K={k}{score:10.3f}{gmm.bic(train):8.1f}")

# @fold মাত্রা বাড়ানোর পরীক্ষা
# কেন্দ্র থেকে দূরত্ব 1-এর ভেতরে কত ভাগ বিন্দু থাকে?
rng = np.random.default_rng(0)
print("\nr<1    sample     exact")
for d in [1, 2, 5, 10, 20]:
    points = rng.standard_normal((20_000, d))
    share = np.mean(np.linalg.norm(points, axis=1) < 1)
    exact = chi2.cdf(1, df=d)
    print(f"d={d:<3}{share:8.5f}{exact:10.2e}")

# @fold ছবি আঁকা
x, y = np.meshgrid(
    np.linspace(-1, 6, 50), np.linspace(-1, 7, 50)
)
grid = np.column_stack([x.ravel(), y.ravel()])
models = {"KDE": kde, "GMM, K = 3": gmms[3]}
levels = [0.01, 0.03, 0.1, 0.2]
figure, axes = plt.subplots(
    1, 2, sharey=True, layout="constrained"
)
for ax, title in zip(axes, models, strict=True):
    density = np.exp(models[title].score_samples(grid))
    ax.plot(*train.T, ".", ms=3, zorder=0, **look.DATA)
    heights = density.reshape(x.shape)
    ax.contour(
        x,
        y,
        heights,
        levels,
        colors=look.BLUE,
        linewidths=1.2,
    )
    ax.set_title(title)
    ax.set_xlabel("log সময়")
axes[0].set_ylabel("log দূরত্ব")
plt.show()
