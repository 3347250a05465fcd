import numpy as np
from sklearn.mixture import GaussianMixture

from em import mean_ll, step
from shop import orders

x = orders()[:, 0]
weights = np.full(3, 1 / 3)
means = np.array([2.0, 3.0, 5.0])
sds = np.ones(3)

model = GaussianMixture(
    n_components=3,
    covariance_type="spherical",
    weights_init=weights,
    means_init=means[:, None],
    precisions_init=1 / sds**2,  # variance-এর উল্টো
    init_params="random",  # ওপরের মানগুলোই বহাল থাকে
    reg_covar=0,
    tol=1e-9,
    max_iter=2000,
    random_state=0,
)
# scikit-learn চায় প্রতি সারিতে একটি বিন্দু
model.fit(x[:, None])

# নিজেদের EM চালাই ঠিক ততবার
for _ in range(model.n_iter_):
    weights, means, sds = step(x, weights, means, sds)

ours = np.concatenate([weights, means, sds])
theirs = np.concatenate(
    [
        model.weights_,
        model.means_[:, 0],
        np.sqrt(model.covariances_),
    ]
)
print("আমাদের গড়:", np.round(means, 3))
print("library-র গড়:", np.round(model.means_[:, 0], 3))
print(f"আমাদের LL: {mean_ll(x, weights, means, sds):.4f}")
print(f"library-র LL: {model.score(x[:, None]):.4f}")
print("সব parameter মিলেছে:", np.allclose(ours, theirs))
