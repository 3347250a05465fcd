"""What authors are told when something of theirs is wrong."""

from mkdocs.exceptions import PluginError


class Problem(PluginError):
    """A message that names its cause. MkDocs and the CLI show it without a traceback."""

    def __init__(self, message: str, where: str = "") -> None:
        super().__init__(f"{where}: {message}" if where else message)
        self.where = where


class Drift(Problem):
    """A block's output is not the documented one."""
