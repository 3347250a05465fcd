import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_iris
from sklearn.mixture import GaussianMixture

import look

flowers, species = load_iris(return_X_y=True)

models = {}
for k in [1, 2, 3]:
    model = GaussianMixture(
        n_components=k,
        init_params="k-means++",
        n_init=5,
        reg_covar=1e-3,  # মাপগুলো round করা
        tol=1e-6,
        max_iter=500,
        random_state=0,
    )
    # প্রজাতির নাম model-কে দেখানো হচ্ছে না
    models[k] = model.fit(flowers)
    print(f"K={k}: BIC {model.bic(flowers):.1f}")

cluster = models[3].predict(flowers)
matched = 0
for number in range(3):
    members = cluster == number
    # এই দলে যে প্রজাতি সবচেয়ে বেশি, তার গুনতি
    matched += np.bincount(species[members]).max()
print(f"প্রজাতি মিলেছে: {matched} / {len(flowers)}")

# @fold ছবি আঁকা
for number, marker in enumerate(["o", "s", "^"]):
    petals = flowers[cluster == number, 2:]
    colour = look.COLOURS[number]
    label = "দল " + "১২৩"[number]
    plt.plot(
        *petals.T, marker, c=colour, alpha=0.6, label=label
    )
plt.xlabel("পাপড়ির দৈর্ঘ্য (সেমি)")
plt.ylabel("পাপড়ির প্রস্থ (সেমি)")
plt.legend(loc="upper left")
plt.show()
