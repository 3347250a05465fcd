"""One build: renders each page, describes it to its script, and publishes files beside it."""
