import numpy as np
from scipy.stats import gaussian_kde
from sklearn.neighbors import KernelDensity

from delivery import delivery_times
from smoothing import kde, kde_logpdf, silverman

train = delivery_times()
test = delivery_times(20_000, seed=7)
column = train[:, None]
h = 2.5
model = KernelDensity(bandwidth=h).fit(column)


def test_ll(width):
    return kde_logpdf(test, train, width).mean()


def show(name, wrong, right):
    print(f"{name:14}{wrong:>8}{right:>8}")


show("mistake", "wrong", "right")

# 1. score_samples-এর পরে exp নেই
logged = model.score_samples([[24]])[0]
at_24 = np.exp(logged)
show("no exp", f"{logged:.3f}", f"{at_24:.4f}")

# 2. h দিয়ে ভাগ নেই, তাই সব উচ্চতা h গুণ
grid = np.linspace(-30, 160, 1000)
area = np.trapezoid(kde(grid, train, h), grid)
show("no division", f"{area * h:.1f}", f"{area:.1f}")

# 3. SciPy-কে h / sd-র বদলে h দেওয়া
too_wide = gaussian_kde(train, h)(24)[0]
show("SciPy factor", f"{too_wide:.4f}", f"{at_24:.4f}")

# 4. scale না করা data-য় scikit-learn-এর "silverman"
named = KernelDensity(bandwidth="silverman").fit(column)
wrong = test_ll(named.bandwidth_)
right = test_ll(silverman(train))
show("unscaled", f"{wrong:.3f}", f"{right:.3f}")

# 5. Jacobian নেই
logs = np.log(train)
log_h = silverman(logs)
wrong = kde(np.log(24), logs, log_h)
show("no Jacobian", f"{wrong:.3f}", f"{wrong / 24:.4f}")

# 6. log-এর জগতের LL-কে ঘণ্টার জগতের LL ভাবা
wrong = kde_logpdf(np.log(test), logs, log_h).mean()
right = wrong - np.log(test).mean()
show("log space", f"{wrong:.3f}", f"{right:.3f}")

# 7. training LL দেখে h বাছা
widths = np.linspace(1, 15, 29)
fits = [kde_logpdf(train, train, w).mean() for w in widths]
greedy_h = widths[np.argmax(fits)]
wrong = test_ll(greedy_h)
show("training LL", f"{wrong:.3f}", f"{test_ll(h):.3f}")

# 8. score দেয় যোগফল, গড় নয়
total = model.score(column)
mean = total / len(train)
show("score", f"{total:.1f}", f"{mean:.3f}")

print(f"\nনিজের data-য় বাছা h: {greedy_h:g}")
