"""With no threads, a ThreadPoolExecutor runs each task as it is given."""

import sys
from functools import wraps
from typing import Any


def adapt() -> None:
    pool = sys.modules["concurrent.futures.thread"].ThreadPoolExecutor
    queue_task = pool.submit

    @wraps(queue_task)
    def submit(self: Any, function: Any, /, *arguments: Any, **options: Any) -> Any:
        future = queue_task(self, function, *arguments, **options)
        task = self._work_queue.get_nowait()
        if not hasattr(self, "_only_worker"):
            self._only_worker = self._create_worker_context()
            self._only_worker.initialize()
        task.run(self._only_worker)
        return future

    pool.submit = submit
    pool._adjust_thread_count = lambda self: None
