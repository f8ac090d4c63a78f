# `make demo` and `make test` first set up whatever is missing, so both work in a fresh clone.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test pytest lint serve wheel test-wheel vocabulary swipl clean

demo: .venv/installed swipl
	$(BIN)/prosa realise python/examples/sentences.pl

test: lint pytest

# Each process has one thread, or the matrices of one would wait for the cores of the others.
pytest: .venv/installed-test swipl
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 \
		$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile -ra

lint: .venv/installed-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

serve: .venv/installed-serve swipl
	$(BIN)/prosa serve

wheel: .venv/installed-wheel swipl
	rm -f dist/prosa-*.whl
	$(BIN)/python scripts/build_wheel.py

test-wheel: .venv/installed-test wheel
	$(BIN)/pytest tests/wheel/check_wheel.py

vocabulary: .venv/installed-test swipl
	$(BIN)/python scripts/publish_vocabulary.py

swipl: | $(BIN)/pip
	@scripts/install-swipl $(BIN)

clean:
	rm -rf .venv .swipl .mypy_cache .ruff_cache .pytest_cache .hypothesis dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Prosa needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@ .venv/installed

.venv/installed-test: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[test]'
	@touch $@ .venv/installed .venv/installed-serve .venv/installed-wheel
