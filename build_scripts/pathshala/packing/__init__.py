"""From Pyodide's wheels to the packs that a site serves. `library.prepare` is the way in."""
