"""The plugin's settings in mkdocs.yml."""

from mkdocs.config import config_options
from mkdocs.config.base import Config


class Settings(Config):
    blocks_dir = config_options.Type(str, default="blocks")
    """The folder of the blocks, relative to mkdocs.yml."""

    packages = config_options.ListOfItems(config_options.Type(str), default=[])
    """More packages for readers: NAME from Pyodide's lock, or a pure-Python NAME==VERSION."""

    timeout = config_options.Type(int, default=60)
    """Seconds that one run of a block may take."""

    strings = config_options.Optional(config_options.File(exists=True))
    """A JSON file of strings, digits and grouping for the language of `theme.language`."""

    figure_font = config_options.Optional(config_options.File(exists=True))
    """A font for figure labels in that language's script."""

    icon = config_options.Optional(config_options.File(exists=True))
    """A square PNG for the home screen."""
