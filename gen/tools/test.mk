# Tests and linters.
TEST_PACKAGES = libcmocka-dev python3-pytest python3-pytest-xdist python3-pil poppler-utils qpdf \
	libxml2-utils $(PACKAGING_PACKAGES)
LINT_PACKAGES = clang-format clang-tidy cppcheck flake8 mypy shellcheck
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
# Undefined behaviour stops the program at its line. Without this, UBSan also says what it was, but
# its tables then make the build and every run slower.
UBSAN_TRAP ?= -fsanitize-undefined-trap-on-error
# The suite starts the program thousands of times, and it starts sooner with less to link and relocate.
SANITIZED_LINK = -no-pie $(if $(findstring clang,$(CC)),,-static-libasan -static-libubsan)

UNIT_TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
C_FILES = $(sort $(filter-out gen/web/%,$(wildcard gen/*.h gen/*/*.[ch] gen/*/*/*.[ch] tests/*/*.[ch])))
TYPED_FILES = $(filter-out %/test_score.py,$(wildcard gen/tools/*.py $(addprefix tests/,bench/*.py fuzz/*.py \
	score/*.py simulation/*.py)))
SCRIPTS = $(shell grep -ls '^.!/bin/sh' gen/tools/*) gen/tools/packaging/completion.bash

pytest = ADJUTANT=$(abspath $(PROGRAM)) ADJUTANT_BUILD=$(abspath $(BUILD)) $(PYTHON) -m pytest -q $(1)

.PHONY: test check sanitize lint format c-packages web-packages

# The suite runs once, under the sanitizers. The few tests that those would spoil run without them.
test: demo
	@$(MAKE) -s sanitize PYTEST_OPTIONS='-m "not unsanitized" $(PYTEST_OPTIONS)'
	$(call pytest,-n $(JOBS) -m unsanitized)

check:
	@$(MAKE) -s -j$(JOBS) $(PROGRAM) $(UNIT_TESTS)
	@for program in $(UNIT_TESTS); do $$program || exit 1; done
	$(call pytest,-n $(JOBS) $(PYTEST_OPTIONS))

sanitize:
	@gen/tools/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) -s check BUILD=$(BUILD)/sanitize PROGRAM=$(BUILD)/sanitize/adjutant \
		CFLAGS='-O1 -g1 -fno-pie -Werror $(SANITIZERS) $(UBSAN_TRAP)' \
		LDFLAGS='$(SANITIZED_LINK) $(LDFLAGS)'

$(UNIT_TESTS): %: %.o $(ENGINE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LIBRARY_LIBS) $(LDLIBS)

lint:
	@gen/tools/install-packages $(BUILD_PACKAGES) libcmocka-dev $(LINT_PACKAGES)
	@clang-format --dry-run --Werror $(C_FILES)
	$(PYTHON) -m flake8
	$(PYTHON) -m mypy --strict --ignore-missing-imports $(TYPED_FILES)
	shellcheck .ci/run $(SCRIPTS)
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
		--inline-suppr --std=c11 -j $(JOBS) -I gen -DADJUTANT_VERSION='"0"' gen
	@echo "clang-tidy, largest files first"
	@ls -S $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -I FILE \
		gen/tools/tidy FILE $(DIALECT) $(WARNINGS) $(LIBRARY_CFLAGS)

# .ci/run installs these first, so that the targets can then run side by side.
c-packages:
	@gen/tools/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)

web-packages:
	@gen/tools/install-packages $(sort $(WEB_PACKAGES) $(WEB_TEST_PACKAGES))

format:
	clang-format -i $(C_FILES)

-include $(UNIT_TESTS:=.d)
