import ctypes
import importlib
import importlib.metadata
import inspect
import pkgutil
import traceback

import numpy as np
import scipy.stats
from sklearn.neighbors import KernelDensity

print("this runs once")
help(scipy.stats.zscore)
print(inspect.getsource(KernelDensity.sample), inspect.signature(KernelDensity))
print(importlib.import_module("scipy." + "constants").c, importlib.metadata.version("scipy"))
print(np.__file__, [module.name for module in pkgutil.iter_modules(scipy.__path__)])
try:
    KernelDensity().fit([1, 2])
except ValueError as error:
    print("".join(traceback.format_tb(error.__traceback__.tb_next)))
np.testing.assert_equal(ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(lambda n: n + 1)(4), 5)
double = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(lambda t: 2 * t)
print(scipy.integrate.quad(scipy.LowLevelCallable(double), 0, 1)[0])
