PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
# Without this, a script beside the clone would import the folder `fsal` in place of the package.
EDITABLE := --config-settings editable_mode=compat
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: install demo test lint export readme sync docs check-site site lab bench

install: $(READY)

$(READY): settings.ini setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]" $(EDITABLE)
	touch $@

demo: $(READY)
	$(BIN)/fsal run demo --out runs/demo

test: $(READY)
	$(BIN)/python tools/run_tests.py $(NOTEBOOKS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/check_order.py

export: $(READY)
	find fsal -name '*.py' ! -path fsal/__init__.py -delete
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

readme: $(READY)
	rm -rf _proc
	tools/with-quarto $(BIN)/nbdev_readme

# Fails if regenerating fsal/ and README.md from the notebooks changes anything.
sync: $(READY)
	tools/unchanged-by $(MAKE) export readme

docs: $(READY)
	rm -rf _proc
	tools/with-quarto $(BIN)/nbdev_docs
	$(BIN)/python tools/finish_site.py
	@echo "The site is in _docs/. Read it with: make site"

check-site: $(READY)
	$(BIN)/python tools/check_site.py

# Browsers refuse to run the search on a page that is opened as a file.
site: $(READY)
	test -d _docs || $(MAKE) docs
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory _docs

lab: $(READY)
	$(BIN)/jupyter lab nbs

# Run it on an idle machine. The ratios go to runs/speed/.
bench: $(READY)
	$(BIN)/pip install --quiet --editable ".[peers]" $(EDITABLE)
	for name in logistic tasks tim transfer training commands; do $(BIN)/python benchmarks/$$name.py || exit; done
