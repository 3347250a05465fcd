import numpy as np
from scipy import stats
from sklearn.mixture import GaussianMixture

from delivery import delivery_times, true_density
from smoothing import (
    cross_validated_h,
    kde_logpdf,
    reflected_logpdf,
    silverman,
)

train = delivery_times()
test = delivery_times(20_000, seed=7)
log_train = np.log(train)
log_test = np.log(test)


def report(name, log_density):
    print(f"{name:14}{log_density.mean():8.3f}")


print("method         test LL")
report("truth", np.log(true_density(test)))

bars = np.histogram(train, bins="fd")
report("histogram", stats.rv_histogram(bars).logpdf(test))

# floc=0: distribution-টি শুরু হবে ঠিক শূন্য থেকে।
fitted = stats.gamma.fit(train, floc=0)
report("gamma", stats.gamma.logpdf(test, *fitted))
fitted = stats.lognorm.fit(train, floc=0)
report("log-normal", stats.lognorm.logpdf(test, *fitted))

h = silverman(train)
report("KDE Silverman", kde_logpdf(test, train, h))
h = cross_validated_h(train)
report("KDE CV", kde_logpdf(test, train, h))
mirror_h = cross_validated_h(train, reflected_logpdf)
scores = reflected_logpdf(test, train, mirror_h)
report("reflection", scores)

# log_test বিয়োগ করলে হিসাব ঘণ্টার জগতে ফেরে।
h = silverman(log_train)
scores = kde_logpdf(log_test, log_train, h)
report("log-KDE", scores - log_test)
gmm = GaussianMixture(2, n_init=3, random_state=0)
gmm.fit(log_train[:, None])
scores = gmm.score_samples(log_test[:, None])
report("log-GMM", scores - log_test)

outside = (test < train.min()) | (test > train.max())
print(f"\nসীমার বাইরে test বিন্দু: {outside.sum()}")
print(f"CV-তে reflection-এর h: {mirror_h:g}")
