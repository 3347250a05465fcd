import matplotlib.pyplot as plt
import numpy as np
from sklearn.mixture import GaussianMixture

import look
from shop import orders

train = orders(n=600, seed=1)
test = orders(n=2000, seed=2)
n = len(train)

sizes = [1, 2, 3, 4, 6]
bics = []
agree = []
print("      train    test     BIC")
for k in sizes:
    model = GaussianMixture(
        n_components=k,
        init_params="k-means++",
        n_init=3,
        random_state=0,
    )
    model.fit(train)
    train_ll = model.score(train)
    test_ll = model.score(test)
    # গড়ে 2টি, covariance-এ 3টি, weight-এ 1টি।
    # শেষ weight বাকিগুলো থেকেই জানা যায়।
    parameters = 6 * k - 1
    bic = -2 * n * train_ll + parameters * np.log(n)
    bics.append(bic)
    agree.append(np.isclose(bic, model.bic(train)))
    print(
        f"K={k} {train_ll:7.3f} {test_ll:7.3f} {bic:7.1f}"
    )

print("সেরা সংখ্যা:", sizes[np.argmin(bics)])
print("library-র সঙ্গে মিলেছে:", all(agree))

# @fold ছবি আঁকা
plt.plot(sizes, bics, "o-", **look.ESTIMATE)
plt.xlabel("component-এর সংখ্যা")
plt.ylabel("BIC (কম হলে ভালো)")
plt.show()
