import numpy as np
from scipy.stats import gaussian_kde
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.neighbors import KernelDensity

from delivery import delivery_times

times = delivery_times()
factor = gaussian_kde(times, "silverman").factor
scipy_h = factor * times.std(ddof=1)
print(f"SciPy-র নিয়মে h: {scipy_h:.2f}")


def search_h(data, cv):
    candidates = {"bandwidth": np.linspace(1, 15, 29)}
    model = KernelDensity()
    search = GridSearchCV(model, candidates, cv=cv)
    search.fit(data[:, None])
    return search.best_params_["bandwidth"]


# একই data, শুধু ছোট থেকে বড় সাজানো।
ordered = np.sort(times)
print(f"সাজানো data-য় h: {search_h(ordered, 5):g}")

shuffled = KFold(5, shuffle=True, random_state=0)
print(f"shuffle করলে h: {search_h(ordered, shuffled):g}")
