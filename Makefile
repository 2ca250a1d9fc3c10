# Every target sets up what it needs, inside this folder. PYTHON=... picks the Python for that.
SYNC := .tools/bin/uv sync --quiet --frozen --inexact --compile-bytecode
BIN := .venv/bin
# Container images often set this, and then each command that a test starts compiles the game again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site set-up test test-all test-wine check types format bench bench-server bench-site bench-rides bench-load bench-class odds fuzz screenshots film clean

play:
	@sh monopoly-junior serve $(ARGS)

site: set-up node_modules
	$(BIN)/python -m monopoly_junior.offline.site node_modules site

set-up:
	@sh monopoly-junior install

# test-all has the slow sweeps that test leaves out, so the two together run each test once.
test: CHOSEN := not slow
test-all: CHOSEN := slow
test test-all: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	@if command -v npm >/dev/null; then $(MAKE) -s node_modules; fi
	$(BIN)/pytest -n 3 --dist worksteal -m "$(CHOSEN)" $(ARGS)

# Outside CI. docs/architecture.md says what it needs.
test-wine: set-up
	@$(SYNC) --all-extras --group test
	$(BIN)/pytest -o faulthandler_timeout=0 tests/wine/on_windows.py $(ARGS)

check: set-up node_modules
	@$(SYNC) --all-extras --all-groups
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m scripts.client_types --check
	npx --no-install tsc
	npx --no-install tsc -p tsconfig.model.json
	npx --no-install biome ci --error-on-warnings

types: set-up
	@$(SYNC)
	$(BIN)/python -m scripts.client_types

format: set-up node_modules
	@$(SYNC) --group check
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx --no-install biome check --write

node_modules: package-lock.json
	npm ci --silent
	@touch node_modules

bench: set-up
	@$(SYNC) --extra lab
	$(BIN)/python -m benchmarks.simulation $(ARGS)
	$(BIN)/python -m benchmarks.rows
	$(BIN)/python -m benchmarks.looking_ahead
	$(BIN)/python -m benchmarks.clever
	$(BIN)/python -m benchmarks.pairing

odds: set-up
	@$(SYNC) --extra lab
	$(BIN)/python -m scripts.odds

# Outside CI, since it is timed. ARGS="--seconds 600 --first 1000000" tries more, and other, cases.
fuzz: set-up
	$(BIN)/python -m scripts.fuzz $(ARGS)

bench-server: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks.serving
	$(BIN)/python -m benchmarks.pictures

bench-site: set-up node_modules
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks.site
	$(BIN)/python -m benchmarks.robots

bench-rides: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks.rides

bench-load: set-up
	@$(SYNC) --all-extras --group test
	$(BIN)/python -m benchmarks.load $(ARGS)

bench-class: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks.lesson $(ARGS)
	$(BIN)/python -m benchmarks.reports

screenshots: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m scripts.screenshots $(ARGS)

film: set-up
	@$(SYNC) --all-extras --group test
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m scripts.film

clean:
	rm -rf .venv .tools node_modules dist site
