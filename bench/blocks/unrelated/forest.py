import matplotlib.pyplot as plt
from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

x, y = load_wine(return_X_y=True)
split = train_test_split(x, y, random_state=0)
x_train, x_test, y_train, y_test = split
forest = RandomForestClassifier(30, random_state=0)
forest.fit(x_train, y_train)
print(f"accuracy: {forest.score(x_test, y_test):.1f}")
plt.barh(range(13), forest.feature_importances_)
plt.show()
