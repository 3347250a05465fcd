import pickle
import warnings

import numpy as np
from sklearn import datasets
from sklearn.utils import all_estimators

warnings.simplefilter("ignore")
for load in (datasets.load_digits, datasets.load_wine, datasets.load_diabetes):
    print(load().data.sum(), len(load().DESCR))
x, y = datasets.load_iris(return_X_y=True)
for name, kind in all_estimators():
    np.random.seed(0)
    try:
        model = pickle.loads(pickle.dumps(kind().fit(x[::5], y[::5])))
        use = getattr(model, "predict", None) or model.transform
        print(name, use(x[:9]).sum())
    except Exception as error:
        print(name, type(error).__name__)
