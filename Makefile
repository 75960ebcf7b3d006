PYTHON ?= python3
BIN := .venv/bin
PIP = $(BIN)/python -m pip

.PHONY: demo test lint bench chaos calls orders

demo: .venv/.demo
	@$(BIN)/otimus demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

chaos: .venv/.dev
	$(BIN)/python -m benchmarks.chaos $(ARGS)

orders: .venv/.dev
	$(BIN)/python -m benchmarks.orders $(ARGS)

calls: .venv/.bench-calls
	$(BIN)/python -m benchmarks.calls.play $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("otimus needs Python 3.11 or newer: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv </dev/null

.venv/.demo: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing otimus into .venv, once..."
	@$(PIP) install -q -c constraints.txt -e . </dev/null
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) install -q -c constraints.txt -e '.[$*]' </dev/null
	@touch $@
