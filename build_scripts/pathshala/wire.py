"""The shapes and paths that cross between Python and TypeScript.

build_scripts/generate_wire.py writes web/wire.ts from this file, so keys are in camel case.
"""

from typing import Literal, NotRequired, TypedDict

# Paths in a built site.

ASSETS = "assets/pathshala/"
PACKS = f"{ASSETS}packs/"
SANDBOX_PAGE = f"{ASSETS}sandbox.html"
OUTLINE = f"{ASSETS}outline.json"
FILE_LIST = f"{ASSETS}files.json"
# A static file too, so that asking whether a service worker is there is never a 404.
MAILBOX = f"{ASSETS}mailbox.txt"
SERVICE_WORKER = "pathshala-sw.js"
PACK_SUFFIX = ".pack"
DATA_SUFFIX = ".data"
# In each page, this stands before the hash of the rest.
STAMP = "pathshala-page-"

# Names inside Pyodide.

CORE_FILE = "pyodide.asm.wasm"
PARTS_FOLDER = "lib/parts"
# What a split library exports for its parts begins with this.
PART_PREFIX = "pathshala."

# Lines that only a notebook understands. JavaScript reads these patterns too.

# These set a notebook up, and there is nothing to set up here.
NOTEBOOK_SETUP = (
    r"^([ \t]*)(?:%(?:matplotlib|config|load_ext|reload_ext|autoreload)"
    r"|[!%](?:pip3?|conda|python3? -m pip)(?: +-\w+)* +install)\b.*"
)
# This stands before a statement or, with two signs, at the top of a cell.
NOTEBOOK_TIMER = r"^([ \t]*)(%%?)(timeit|time)\b(?: +-[nrp] *\d+| +-q)* *"

# Python's files.


class Download(TypedDict):
    """A file of the site whose name begins with its SHA-256."""

    name: str
    size: int
    # The package that the loading indicator names, or a data file's own name.
    label: str


class Pack(Download):
    unpackedSize: int
    # Source text alone: a run can go on without it.
    optional: bool


class ListedPack(Pack):
    """A pack is its files' bytes, one after another."""

    files: list[tuple[str, int]]


class Index(TypedDict):
    lockInfo: dict[str, str]
    packs: list[ListedPack]


# One run.


class Request(TypedDict):
    name: str
    code: str
    # The documented output to compare with, and what may differ from it.
    expected: NotRequired[str]
    tolerance: NotRequired[float]
    varies: NotRequired[list[str]]
    # The names of the exception and the warnings that are part of the lesson.
    raises: NotRequired[str]
    warns: NotRequired[list[str]]
    # Answers for input(), where nobody is there to ask.
    inputs: NotRequired[list[str]]
    # The source of an exercise's check.
    check: NotRequired[str]
    # Variables whose lists fill the block's choices.
    options: NotRequired[list[str]]
    # Keeps the namespace for a block that comes after. Only the same code has the same key.
    keepAs: NotRequired[str]
    muted: NotRequired[bool]


class Link(Request):
    """One block of a chain."""

    # Helpers, data and uploads, by their paths from the working folder.
    files: dict[str, str | bytes]


class Program(Link):
    # The blocks whose namespace it runs in, from the first.
    before: list[Link]


Stream = Literal["stdout", "stderr"]
Notice = Literal[
    "outputCapped", "figuresCapped", "figureTooLarge", "framesCapped", "filesCapped", "richCapped"
]


class TextEvent(TypedDict):
    kind: Stream
    text: str


class RedrawEvent(TypedDict):
    """The last line, which is unfinished, now reads so."""

    kind: Literal["redraw"]
    text: str


class Picture(TypedDict):
    svg: str
    width: int
    height: int
    description: str
    # Whether a dark page may turn its light parts dark, and its dark parts light.
    isAdaptive: NotRequired[bool]


class FigureEvent(Picture):
    """It replaces any figure that the run has shown at `place`."""

    kind: Literal["figure"]
    place: int


class Reel(TypedDict):
    """Texts of SVG that have much in common. Each frame lists its pieces by their places."""

    pieces: list[str]
    frames: list[list[int]]


class Motion(TypedDict):
    # How long each frame stays.
    seconds: list[float]
    loops: bool


class AnimationEvent(Reel, Motion):
    """The frames that led to the figure at `place`."""

    kind: Literal["animation"]
    place: int
    # Whether the reader has watched it while the program ran.
    wasSeen: bool


class TableCell(TypedDict):
    text: str
    isHeader: bool
    columns: int
    rows: int


class TableEvent(TypedDict):
    """In this event and the next two, `text` is what stands for it in the transcript."""

    kind: Literal["table"]
    text: str
    head: list[list[TableCell]]
    body: list[list[TableCell]]
    note: str


RichFormat = Literal["html", "markdown", "latex"]


class RichEvent(TypedDict):
    kind: Literal["rich"]
    text: str
    format: RichFormat
    source: str


class WarningEvent(TypedDict):
    """One that the block declares."""

    kind: Literal["warning"]
    text: str
    shown: str
    # Its class, and those that it derives from.
    classes: list[str]


class FileEvent(TypedDict):
    kind: Literal["file"]
    name: str
    base64: str


class ClearEvent(TypedDict):
    kind: Literal["clear"]


class NoticeEvent(TypedDict):
    kind: Literal["notice"]
    notice: Notice
    values: NotRequired[dict[str, str | int]]


RunEvent = (
    TextEvent
    | RedrawEvent
    | FigureEvent
    | AnimationEvent
    | TableEvent
    | RichEvent
    | WarningEvent
    | FileEvent
    | ClearEvent
    | NoticeEvent
)


class Phrase(TypedDict):
    """Names a string of a locale's `python` section. The guest itself knows no language."""

    key: str
    values: dict[str, str]


# Plain text is the author's or the reader's own.
Message = Phrase | str


class Failure(TypedDict):
    explanation: list[Message]
    traceback: NotRequired[str]
    line: NotRequired[int]
    # The code with a slip mended, which removes this error.
    fixedCode: NotRequired[str]
    # If it is the exception that the block declares, what stands for it in the transcript.
    declared: NotRequired[str]
    # If an earlier block failed, and this one never began, that block's place in `before`.
    earlier: NotRequired[int]


class CheckError(TypedDict):
    line: int
    error: str


class Verdict(TypedDict):
    passed: bool
    message: Message
    # What the check itself raised, if that was no assertion.
    raised: NotRequired[CheckError]


class Outcome(TypedDict):
    transcript: str
    # The library modules that the run imported itself.
    imported: list[str]
    options: dict[str, list[str]]
    # What input() was given.
    answers: list[str]
    # The key of each block whose work is in the namespace, if that was kept.
    kept: list[str]
    # Any run that does not go on from what was kept needs a new interpreter.
    spoiled: bool
    # Why a library could not be put back as it was.
    resetError: NotRequired[str]
    failure: NotRequired[Failure]
    verdict: NotRequired[Verdict]
    matches: NotRequired[bool]


# Jobs for Node. Each is a line of JSON, and so is its reply, after this mark.

REPLY_MARK = "@pathshala "


class LibraryOnDisk(TypedDict):
    index: str
    folder: str


class ScriptJob(TypedDict):
    """The script finds `input` at /tmp/input.zip, and writes `output` at /tmp/output.zip."""

    kind: Literal["script"]
    library: LibraryOnDisk
    script: str
    input: str
    output: str


class MathsJob(TypedDict):
    kind: Literal["maths"]
    # Each formula's TeX, and whether it stands on a line of its own.
    formulas: list[tuple[str, bool]]


class Typeset(TypedDict):
    html: NotRequired[str]
    error: NotRequired[str]


class StoredLink(Request):
    # Where each of its files is on disk.
    files: dict[str, str]


class RunJob(TypedDict):
    kind: Literal["run"]
    library: LibraryOnDisk
    # To import ahead of the requests.
    modules: list[str]
    # Each of the requests runs after all of these.
    before: list[StoredLink]
    requests: list[StoredLink]
    seconds: int


class Run(TypedDict):
    """With no outcome, `crash` says what became of it."""

    events: list[RunEvent]
    outcome: NotRequired[Outcome]
    crash: NotRequired[str]


class RunReport(TypedDict):
    # Those of the job's names that were modules.
    modules: list[str]
    runs: list[Run]
    # What a new interpreter reads for this job, in order.
    files: list[str]
    packs: list[str]
    # Those that are read again when the modules are imported already.
    packsAtRun: list[str]
    # For each instrumented library, the functions that were called.
    called: dict[str, list[int]]


Job = ScriptJob | MathsJob | RunJob

# What the build writes into a site.


class Words(TypedDict):
    digits: str
    page: dict[str, str]


class ServiceWords(TypedDict):
    language: str
    offlineTitle: str
    notSaved: str
    home: str


class PlanSpec(TypedDict):
    modules: list[str]
    # Places in the page's `packs`, in the order that Python reads them.
    packs: list[int]


class BlockPlan(PlanSpec):
    atRun: list[int]


class PageSpec(TypedDict):
    script: str
    editor: str
    authoring: bool
    words: Words
    # The words of the guest's phrases, as JSON. Only a reader who runs code needs them.
    phrases: Download
    worker: Download
    index: Pack
    packs: list[Download]
    # The source of each, which blocks name by its place here.
    helpers: list[str]
    basePlan: PlanSpec
    generalPlans: list[PlanSpec]
    exportKit: Download
    # As JSON, the download that has each package's `Names`.
    names: Download
    # Code that installs the figure font elsewhere.
    font: Download | None
    # The path of the page for readers' own programs, if the course has one.
    scratch: str | None


ControlKind = Literal["slider", "choice", "checkbox", "text", "file", "options", "step"]


class ControlSettings(TypedDict, total=False):
    min: float
    max: float
    step: float
    whole: bool
    # Where a logarithmic slider stops, as Python source.
    stops: list[str]
    options: str


class ControlSpec(TypedDict):
    name: str
    kind: ControlKind
    # Values are Python source.
    value: str
    values: list[str]
    settings: ControlSettings
    # Finds the assignment; its second group is the value.
    pattern: str


class Frame(TypedDict):
    """What the author's code gives with its controls at one combination of values."""

    events: list[RunEvent]
    failure: NotRequired[Failure]


class FrameFile(TypedDict):
    # As gzip, a `Reel` of each `Frame`'s JSON.
    reel: Download
    # For each frame, the values of the controls that need no upload, with spaces between.
    keys: list[str]
    # The slider that it is all about, if the other controls are at the author's values.
    sweeps: NotRequired[str]


class Files(TypedDict):
    # Each file's place in the page's `helpers`.
    helpers: dict[str, int]
    data: list[Download]


class BlockSpec(Files):
    file: str
    code: str
    version: str
    # The names that it has had, under which a reader may have work.
    was: NotRequired[list[str]]
    # The scratch pad has all of the course's files, and gets those that its code names.
    filesOfBlocks: NotRequired[dict[str, Files]]
    controls: list[ControlSpec]
    # One transcript, or one a step.
    expected: list[str]
    tolerance: float
    # The block that it comes after.
    after: NotRequired[str]
    varies: NotRequired[list[str]]
    raises: NotRequired[str]
    warns: NotRequired[list[str]]
    inputs: NotRequired[list[str]]
    frames: NotRequired[list[FrameFile]]
    alts: list[str]
    check: str | None
    plan: BlockPlan


class StoredAnimation(Motion):
    # A `Reel`, as gzip.
    reel: Download


class Member(TypedDict, total=False):
    """What the editor knows of one name in a module or a class."""

    signature: str
    # The dotted name of what it is and, if it is called, of what that gives.
    scope: str
    gives: str


class Names(TypedDict):
    """One package's modules and classes, by their dotted names. It is stored as gzip."""

    scopes: dict[str, dict[str, Member]]


class MarkdownCell(TypedDict):
    markdown: str


class BlockCell(TypedDict):
    block: str


class ExportKit(TypedDict):
    """What the page needs to make a script or a notebook."""

    cells: list[MarkdownCell | BlockCell]
    # It stands over the code that writes a block's helpers and data.
    filesComment: str


class Task(TypedDict):
    """An exercise, by its block's name, or a question, by its id."""

    name: str
    title: str
    anchor: str
    # The places of a question's right answers.
    right: NotRequired[list[int]]


class LessonOutline(TypedDict):
    path: str
    title: str
    minutes: int | None
    tasks: list[Task]


class Outline(TypedDict):
    """What there is to do in the whole course."""

    name: str
    digits: str
    lessons: list[LessonOutline]
    blocks: list[str]
    # The present name of each block that has had another.
    renamed: dict[str, str]


class SiteFile(TypedDict):
    """A file that the service worker can serve from its saved copy."""

    # From the site's root, with no `index.html`.
    path: str
    size: int
    # A page's stamp, or the start of any other file's SHA-256.
    hash: str
    # A lasting file is named by its content.
    kind: Literal["page", "lasting", "other"]
    title: NotRequired[str]


class FileList(TypedDict):
    """The whole course."""

    files: list[SiteFile]
    downloads: list[Download]
