"""Sets up this Python for the course. The runner itself needs none of this."""

import json
import os
import sys

from . import imports, network, packages, recursion

HERE = os.path.dirname(__file__)
SITE_PACKAGES = os.path.dirname(os.path.dirname(HERE))

with open(f"{HERE}/packages.json", encoding="utf-8") as file:
    vars(packages).update(json.load(file))

os.environ.update(MPLBACKEND=f"module://{imports.BACKEND}", MATPLOTLIBRC=HERE, MPLCONFIGDIR="/tmp")
# There is no system to ask for time zones, but matplotlib brings pytz, which has the same files.
os.environ["PYTHONTZPATH"] = f"{SITE_PACKAGES}/pytz/zoneinfo"
sys.meta_path.insert(0, imports.ExtrasGate())
sys.meta_path.append(imports.IPythonFinder())
sys.dont_write_bytecode = True
# Pyodide has imported these modules of Python's before any adapter could be.
recursion.adapt()
network.adapt()
