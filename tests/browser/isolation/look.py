import os
import sys
from contextlib import suppress

import js
from pyodide.code import run_js

for attempt in [
    "const r = new XMLHttpRequest; r.open('GET', 'URL', false); r.send()",
    "fetch('URL', {mode: 'no-cors'}).catch(() => {})",
    "import('URL' + 'a.js').catch(() => {})",
    "importScripts('URL' + 'a.js')",
    "new WebSocket('URL'.replace('http', 'ws'))",
    "new EventSource('URL')",
    "new FontFace('a', 'url(URL)').load().catch(() => {})",
]:
    with suppress(Exception):
        run_js(attempt.replace("URL", "OTHER_HOST"))

storage = "caches indexedDB localStorage sessionStorage cookieStore webkitRequestFileSystemSync"
others = "document window parent top opener BroadcastChannel Worker SharedWorker left_behind"
found = [name for name in f"{storage} {others}".split() if hasattr(js, name)]
found += [
    n for n in ("storage", "storageBuckets", "locks", "serviceWorker") if hasattr(js.navigator, n)
]
found += ["sys"] * hasattr(sys, "left_behind") + ["file"] * os.path.exists("/tmp/left_behind")
print(found)
