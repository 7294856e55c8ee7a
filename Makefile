PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check -c constraints.txt

# Python compiles only what is imported, and the tests' many processes share the result.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup run test install bench

setup: .venv/.bot
	@$(BIN)/fasttrack setup

# The token may be in the environment or in .env, so the bot's own settings are asked.
run: .venv/.bot
	@if $(BIN)/python -c 'from bot.settings import wants_demo; exit(wants_demo())'; then \
		$(BIN)/fasttrack run; \
	else \
		echo "DISCORD_TOKEN is not set, so this is the browser demo." >&2; \
		$(MAKE) --no-print-directory .venv/.demo && $(BIN)/fasttrack demo; \
	fi

test: install
	@$(MAKE) --no-print-directory -j2 .lint .pytest

.PHONY: .lint .pytest
.lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

.pytest: install
	$(BIN)/pytest -q -n auto --dist worksteal

install: .venv/.test

bench: install .venv/.bench
	$(BIN)/python -m tools.bench

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.bot: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	@touch $@

# The test tools are many, and uv installs them in a fifth of pip's time.
.venv/.test: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -e '.[test]'
	@touch $@ .venv/.bot

.venv/.demo .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[$*]'
	@touch $@ .venv/.bot
