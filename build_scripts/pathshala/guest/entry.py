"""What the engine calls. Values cross the boundary as JSON text."""

import json

from . import imports, runner
from .console import Callback


def preload(modules: str, rehearse: bool) -> str:
    return json.dumps(imports.preload(json.loads(modules), rehearse))


def run(request: str, callback: Callback) -> str:
    return json.dumps(runner.run(runner.Request(**json.loads(request)), callback))
