PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
DUELS := $(BIN)/python -m tests.benchmarks.duels --rounds 3
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run install test test-all examples bench lint lint-python lint-js lock

run: install
	@$(BIN)/wordgame serve --host $(HOST) --port $(PORT)

install: .venv/installed

# Needs no outside program.
test: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --ignore tests/browser --ignore tests/stack --ignore tests/routes/test_fuzzing.py

# Needs PostgreSQL, Redis, Chromium, Node.js, curl and jq, and fails without them.
test-all: lint node_modules/.package-lock.json
	$(BIN)/python -m tests.support.on_postgres $(BIN)/pytest -q -n 2 --ignore tests/browser --ignore tests/stack
	$(BIN)/pytest -q -n 2 --dist loadfile tests/browser tests/stack

# Slow: it fills and audits a million matches twice. Needs what test-all does. A miss fails nothing.
bench: .venv/installed-dev
	-$(DUELS) --workload moves matches ranked
	-$(DUELS) --workload latency --seconds 30 --rate 600
	-$(DUELS) --workload latency --seconds 30 --no-peer
	-$(DUELS) --workload latency --seconds 30 --no-peer --idle 10000
	-$(DUELS) --workload moves matches ranked --no-peer --processes 2
	-$(DUELS) --workload moves matches ranked --no-peer --sqlite
	-$(BIN)/python -m tests.support.on_postgres $(BIN)/python -m tests.benchmarks.crowds
	-$(BIN)/python -m tests.benchmarks.pages postgresql
	-$(BIN)/python -m tests.benchmarks.pages sqlite
	-$(BIN)/python -m tests.benchmarks.reviews
	-$(BIN)/python -m tests.benchmarks.bots
	-$(BIN)/python -m tests.benchmarks.clubs

# Records the API reference's examples that are missing or no longer fit.
examples: .venv/installed-dev
	RECORD_EXAMPLES=1 $(BIN)/pytest -q tests/routes/test_access.py tests/routes/test_sockets.py

lint: lint-python lint-js

lint-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	WORDGAME_DATA_DIR=.venv/data $(BIN)/mypy
	WORDGAME_DATA_DIR=.venv/data $(BIN)/wordgame makemigrations --check --dry-run

lint-js: node_modules/.package-lock.json
	npx --no eslint static

# Needs uv. Keeps the locked versions that still fit pyproject.toml.
lock:
	$(COMPILE) pyproject.toml -o requirements/run.txt
	$(COMPILE) pyproject.toml --group dev -c requirements/run.txt -o requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "wordgame needs Python 3.11 or newer: install it, then run make again with PYTHON=python3.11." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
	  echo "Python's venv module is missing: install it (on Debian or Ubuntu, the python3-venv package), then run make again." >&2; exit 1; }
	@$(PYTHON) -m venv .venv

.venv/installed: requirements/run.txt pyproject.toml | $(BIN)/pip
	@echo "Installing wordgame into .venv"
	@$(PIP) --no-deps -r requirements/run.txt -e .
	@touch $@

.venv/installed-dev: requirements/dev.txt .venv/installed
	@echo "Installing the development tools into .venv"
	@$(PIP) --no-deps -r requirements/dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
