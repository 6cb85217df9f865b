BIN := .venv/bin
RUNNABLE = $(basename $(notdir $(shell grep -l '"__main__"' deploy/tools/benchmarks/*.py)))
BENCHMARKS = $(filter-out figures,$(RUNNABLE))

.PHONY: help run test lint screenshots pictures translations bench bench-quick setup-play setup-dev

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: setup-play ## Open the game; flags go in ARGS="--table dice"
	@$(BIN)/hitstay $(ARGS)

test: setup-dev ## Run the tests; no display or Pi is needed
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: setup-dev ## Check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: setup-dev ## Check and render every screen; for some only, ARGS="stats*"
	$(BIN)/python -m deploy.tools.gallery $(ARGS)

pictures: setup-dev ## Take the manual's pictures again
	$(BIN)/python -m deploy.tools.pictures $(ARGS)

translations: setup-dev ## Update and compile the translations, and list what is missing
	$(BIN)/python -m deploy.tools.translations

bench: setup-dev ## Measure against the recorded figures; BENCHMARKS="a b:part" for some, RECORD=1 to record
	@failed=; for name in $(BENCHMARKS); do \
		echo "==> $$name"; $(BIN)/python -m deploy.tools.benchmarks.$$(echo $$name | tr : ' ') \
			|| failed="$$failed $$name"; \
	done; [ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }

bench-quick: BENCHMARKS = app_footprint:start app_frames:deals app_latency:pace device_idle \
	odds_speed:edges:simulation big_upgrade
bench-quick: bench ## The same, for those that take five minutes in all

setup-play setup-dev: setup-%:
	@deploy/setup.sh $*

include deploy/targets.mk
