import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import gamma
from sklearn.mixture import GaussianMixture

import look
from delivery import delivery_times
from smoothing import (
    kde_logpdf,
    reflected_logpdf,
    silverman,
)

# সময় বাঁচাতে test-এর প্রথম 4,000টি order নিচ্ছি।
test = delivery_times(20_000, seed=7)[:4000]
log_test = np.log(test)


def test_scores(train):
    logs = np.log(train)
    fitted = gamma.fit(train, floc=0)
    on_logs = kde_logpdf(log_test, logs, silverman(logs))
    gmm = GaussianMixture(2, n_init=3, random_state=0)
    gmm.fit(logs[:, None])
    mixed = gmm.score_samples(log_test[:, None])
    return [
        gamma.logpdf(test, *fitted).mean(),
        reflected_logpdf(test, train, 4).mean(),
        (on_logs - log_test).mean(),
        (mixed - log_test).mean(),
    ]


names = ["gamma", "reflection", "log-KDE", "log-GMM"]
samples = [delivery_times(seed=s) for s in range(10, 20)]
# প্রতিটি সারি একটি নমুনা, প্রতিটি কলাম একটি পদ্ধতি।
scores = np.array([test_scores(train) for train in samples])
winners = scores.argmax(axis=1)

print("method         min     max  wins")
for i, name in enumerate(names):
    low = scores[:, i].min()
    high = scores[:, i].max()
    wins = np.sum(winners == i)
    print(f"{name:10}{low:8.3f}{high:8.3f}{wins:6}")

lines = plt.plot(
    names, scores.T, "o-", **look.ESTIMATE, alpha=0.5, lw=1
)
plt.legend(
    lines[:1], ["একটি training নমুনা"], loc="lower left"
)
plt.ylabel("test LL")
plt.show()
