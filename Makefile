PYTHON ?= python3
BIN := .venv/bin
WEB := build_scripts/web
NODE ?= node
WEB_SOURCES := $(shell find $(WEB) -name node_modules -prune -o -type f ! -name wire.ts -print) \
	build_scripts/pathshala/wire.py build_scripts/generate_wire.py

export NO_MKDOCS_2_WARNING := 1

.PHONY: setup serve build lint test bench suites browser

setup: .venv/bundled

serve: setup
	$(BIN)/mkdocs serve --open

build: setup
	$(BIN)/mkdocs build --strict

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE) $(WEB)/node_modules/@biomejs/biome/bin/biome ci --error-on-warnings
	$(NODE) $(WEB)/node_modules/typescript/bin/tsc -p $(WEB)
	$(NODE) $(WEB)/node_modules/typescript/bin/tsc -p $(WEB)/service

test: lint browser build
	$(NODE) --import ./tests/web/loader.mjs --test 'tests/web/*.test.ts'
	$(BIN)/pathshala check
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

bench: setup browser
	$(BIN)/python -m bench $(ARGS)

suites: setup
	$(BIN)/python -m bench.suites $(ARGS)

browser: setup
	$(BIN)/python build_scripts/ensure_chromium.py

.venv/installed: pyproject.toml constraints.txt $(WEB)/package-lock.json
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

.venv/bundled: .venv/installed $(WEB_SOURCES)
	$(BIN)/python build_scripts/generate_wire.py
	cd $(WEB) && $(NODE) build.mjs
	touch $@
