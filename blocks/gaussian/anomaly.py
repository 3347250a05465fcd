import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_breast_cancer

import look

level = 0.95  # @param {type:"slider", min:0.5, max:0.99, step:0.01, label:"threshold-এর quantile"}

features, label = load_breast_cancer(return_X_y=True)
features = features[:, :10]  # প্রথম দশটি মাপ
malignant = features[label == 0]
rng = np.random.default_rng(0)
benign = rng.permutation(features[label == 1])
train, validation, test = np.split(benign, [157, 257])

# শেখা হচ্ছে শুধু benign পিণ্ড থেকে
mean = train.mean(axis=0)
cov = np.cov(train, rowvar=False)


def distance(points):
    gaps = points - mean
    solved = np.linalg.solve(cov, gaps.T).T
    return np.sqrt(np.sum(gaps * solved, axis=1))


threshold = np.quantile(distance(validation), level)
caught = distance(malignant) > threshold
false_alarm = distance(test) > threshold

print(f"threshold: {threshold:.2f}")
print(f"ধরা পড়েছে: {caught.sum()} / {len(caught)}")
print(f"ভুল সংকেত: {false_alarm.sum()} / {len(test)}")

edges = np.geomspace(1, 200, 35)
plt.hist(distance(test), edges, **look.DATA, label="benign")
plt.hist(
    distance(malignant),
    edges,
    histtype="step",
    color=look.BLUE,
    lw=2,
    label="malignant",
)
plt.axvline(
    threshold, ls=":", **look.MARK, label="threshold"
)
plt.xscale("log")
plt.xticks([1, 10, 100], ["1", "10", "100"])
plt.xlabel("Mahalanobis distance")
plt.ylabel("কয়টি পিণ্ড")
plt.legend(loc="upper right")
plt.show()
