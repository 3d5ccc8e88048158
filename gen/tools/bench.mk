# The benchmark. `make bench BENCH_OPTIONS=--help` lists its options.
BENCH_PACKAGES = python3-reportlab python3-pil poppler-utils time
TYPST ?= typst

.PHONY: bench bench-analyzer

bench:
	@gen/tools/install-packages $(BUILD_PACKAGES) $(BENCH_PACKAGES)
	@$(MAKE) -s -j$(JOBS) all
	@$(PYTHON) tests/bench/bench.py --adjutant $(abspath $(PROGRAM)) --typst '$(TYPST)' \
		--fonts $(FONT_REGULAR) $(FONT_BOLD) $(FONT_HEADING) --folder $(BUILD)/bench \
		$(BENCH_OPTIONS)
	@[ -n "$(BENCH_OPTIONS)" ] || $(PYTHON) tests/bench/long_campaign.py $(abspath $(PROGRAM))

bench-analyzer:
	@gen/tools/install-packages $(BUILD_PACKAGES) clang-tidy
	@mkdir -p build
	@$(PYTHON) tests/bench/analyzer.py 80 $(DIALECT) $(LIBRARY_CFLAGS)
