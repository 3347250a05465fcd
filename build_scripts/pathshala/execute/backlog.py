"""Under `mkdocs serve`, prepares Python and runs blocks while the site is already on show."""

import threading
import traceback
from collections.abc import Callable
from contextlib import closing

from pathshala.course.blocks import Block
from pathshala.course.pages import Shown, all_blocks
from pathshala.execute.darkroom import Darkroom
from pathshala.execute.frames import Framer
from pathshala.execute.runner import Results, Runner
from pathshala.packing.library import Library
from pathshala.support.node import NodePool
from pathshala.support.problems import Problem
from pathshala.support.progress import CORES

# A rebuild waits this long for the author's page, which spares most edits a second reload.
PATIENCE_SECONDS = 4
# So few that a page which the author opens soon gets its turn.
BLOCKS_AT_ONCE = 2 * CORES


class Backlog:
    """The page that was opened last goes first."""

    def __init__(self, prepare: Callable[[], Runner], ask_for_rebuild: Callable[[], None]) -> None:
        self._ask_for_rebuild = ask_for_rebuild
        self._changed = threading.Condition()
        self._runner: Runner | None = None
        self._darkroom: Darkroom | None = None
        self._failure: Problem | None = None
        self._is_closed = False
        self._pages: Shown = {}
        self._results: Results = {}
        self._opened: list[str] = []
        # The pages that the last build showed without all their results.
        self._unfinished: set[str] = set()
        threading.Thread(target=self._work, args=(prepare,), daemon=True).start()

    def is_usable(self) -> bool:
        """After a failure has been shown, the next build starts over."""
        return not self._is_closed and (not self._runner or self._runner.library.is_intact())

    def collect(self, pages: Shown) -> tuple[Library | None, Results]:
        """What there is for a build to show. The rest is run afterwards."""
        with self._changed:
            self._pages, self._unfinished = pages, set()
            self._recall()
            self._changed.wait_for(self._is_worth_showing, PATIENCE_SECONDS)
            if self._failure:
                self._is_closed = True
                return None, dict.fromkeys(all_blocks(pages), self._failure)
            self._unfinished = {page for page in pages if not self._is_finished(page)}
            return self._runner.library if self._runner else None, self._with_frames()

    def page_opened(self, page: str) -> None:
        with self._changed:
            self._opened = [page, *(other for other in self._opened if other != page)]
            self._announce()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            if self._darkroom:
                self._darkroom.make([])

    def _work(self, prepare: Callable[[], Runner]) -> None:
        try:
            runner = prepare()
            with self._changed:
                self._runner = runner
                self._darkroom = Darkroom(Framer(runner), self._show_frames)
                self._recall()
                self._announce()
            while self._has_work():
                with closing(NodePool()) as pool:
                    self._run_what_waits(runner, pool)
        except Exception as error:
            failure = error if isinstance(error, Problem) else Problem(traceback.format_exc())
            with self._changed:
                self._failure = failure
                self._announce()

    def _has_work(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._waiting())
            return not self._is_closed

    def _run_what_waits(self, runner: Runner, pool: NodePool) -> None:
        while True:
            with self._changed:
                pages, blocks = self._pages, self._waiting()[:BLOCKS_AT_ONCE]
                if self._is_closed or not blocks:
                    return
            results = runner.run_in(pool, blocks)
            with self._changed:
                # After a rebuild these may be of older code. If not, the cache has them.
                if pages is self._pages:
                    self._results |= results
                self._announce()

    def _show_frames(self) -> None:
        if not self._is_closed:
            self._ask_for_rebuild()

    # The rest are called with the lock held.

    def _with_frames(self) -> Results:
        """Those that are missing are begun once every block has run."""
        if not self._runner or not self._darkroom:
            return dict(self._results)
        framer, blocks = Framer(self._runner), self._in_order()
        results = framer.with_known(blocks, self._results)
        self._darkroom.make([] if self._unfinished else framer.lacking(blocks, results))
        return results

    def _recall(self) -> None:
        blocks = all_blocks(self._pages).values()
        self._results = self._runner.known(blocks) if self._runner else {}
        self._changed.notify_all()

    def _in_order(self) -> list[Block]:
        pages = {page: self._pages.get(page, {}) for page in (*self._opened, *self._pages)}
        return list(all_blocks(pages).values())

    def _waiting(self) -> list[Block]:
        return [block for block in self._in_order() if block.name not in self._results]

    def _is_finished(self, page: str) -> bool:
        return bool(self._runner) and self._pages.get(page, {}).keys() <= self._results.keys()

    def _is_worth_showing(self) -> bool:
        return bool(self._failure) or all(map(self._is_finished, self._opened[:1] or self._pages))

    def _announce(self) -> None:
        """A rebuild reloads every tab, so it waits for a page that someone has opened."""
        self._changed.notify_all()
        finished = set(filter(self._is_finished, self._unfinished))
        is_over = self._failure or finished == self._unfinished
        if self._unfinished and (is_over or finished.intersection(self._opened)):
            self._ask_for_rebuild()
