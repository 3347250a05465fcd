import numpy as np
from scipy.stats import gaussian_kde
from sklearn.neighbors import KernelDensity

data = np.array([2.0, 3.0, 5.0, 10.0])
h = 2

# SciPy চায় h নয়, h / sd।
factor = h / data.std(ddof=1)
scipy_kde = gaussian_kde(data, bw_method=factor)
print(f"SciPy: {scipy_kde(4)[0]:.4f}")

# scikit-learn চায় (n, 1) আকারের array, আর দেয় log।
model = KernelDensity(bandwidth=h).fit(data[:, None])
log_density = model.score_samples([[4]])[0]
print(f"score_samples: {log_density:.4f}")
print(f"exp করার পরে: {np.exp(log_density):.4f}")
