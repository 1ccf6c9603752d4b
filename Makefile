PYTHON ?= python3
BIN = .venv/bin
# The code that uses PyTorch can only be type-checked where that is installed.
WITHOUT_TORCH = --exclude=agents/bc/ --follow-imports=silent

.PHONY: demo live test

demo: .venv/.installed
	$(BIN)/blockjudge demo

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy $$($(BIN)/python -c "import torch" 2>/dev/null || echo $(WITHOUT_TORCH))
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist loadfile

# The bot and the server that the tests of live worlds need. Without them, those tests are skipped.
live: .venv/.installed-dev tests/live/node_modules
	$(BIN)/blockjudge install-mineflayer

tests/live/node_modules: tests/live/package.json
	npm install --prefix tests/live --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing blockjudge and its dependencies into .venv. This takes a minute or two."
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[dev]"
	touch $@ .venv/.installed
