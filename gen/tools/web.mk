# The web page. See gen/web/README.md.
WEB = $(BUILD)/web
WEB_PAGE = out/adjutant.html
# Node.js from its own makers brings npm with it, and Debian's npm would displace it.
WEB_PACKAGES = emscripten cmake ninja-build dpkg-dev bzip2 xz-utils cmark-gfm ca-certificates \
	fonts-roboto-unhinted fonts-oldstandard $(if $(shell command -v npm),,npm)
WEB_TEST_PACKAGES = $(BUILD_PACKAGES) chromium-headless-shell poppler-utils firefox-esr \
	webkit2gtk-driver libgl1-mesa-dri xvfb xauth

# In the order in which they are linked.
WEB_LIBRARIES = libxml2 libharu libzip libjpeg-turbo libpng1.6 libdeflate utf8proc jansson libcsv zlib
WEB_ARCHIVES = $(WEB_LIBRARIES:%=$(WEB)/libraries/%.a)
WEB_SOURCES = $(filter-out gen/cli/%,$(SOURCES)) $(wildcard gen/web/bridge/*.c)
WEB_OBJECTS = $(WEB_SOURCES:%.c=$(WEB)/%.o) $(WEB)/builtin.o
WEB_COMPILE = $(EM_COMPILER_WRAPPER) $$(cat $(WEB)/compiler) $(DIALECT) -O2 -ffp-contract=off $(WARNINGS) \
	-Wno-enum-float-conversion -isystem $(WEB)/libraries/include
WEB_LINK = -O2 --no-entry --js-library gen/web/bridge/library.js -sMODULARIZE -sENVIRONMENT=worker \
	-sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTOTAL_STACK=5MB -sALLOW_MEMORY_GROWTH \
	-sEXPORTED_FUNCTIONS=_malloc,_free,_bridge_add_file,_bridge_add_word,_bridge_set,_bridge_run
# Emscripten is written in Python, and the first one on the PATH may be a slow wrapper.
export EMSDK_PYTHON ?= $(PYTHON)
WEB_MODULES = $(WEB)/node_modules/.installed
WEB_TOOLS = $(abspath $(WEB))/node_modules/.bin

.PHONY: web web-system web-page web-lint web-test web-check web-bench web-picture

# The libraries are fetched as Debian's source packages, so no other system can build the page.
web-system:
	@grep -qs '^ID=debian$$' /etc/os-release && grep -qsE '^VERSION_ID="1[23]"$$' /etc/os-release || { \
		echo "The page is built on Debian 12 or 13, whose source packages it compiles. On another"; \
		echo "system, take adjutant.html from a release, or build it in a container:"; \
		echo "  docker run --rm -v \"\$$PWD\":/src -w /src debian:12 sh -c 'apt-get update && apt-get install -y make && make web'"; \
		false; } >&2

web: web-system
	@gen/tools/install-packages $(WEB_PACKAGES)
	@$(MAKE) -s -j$(JOBS) web-page

web-page: $(WEB)/engine.js $(WEB_MODULES)
	node gen/web/build.mjs $(WEB) $(WEB_PAGE) $(VERSION) $(NOTICES)

web-lint:
	@gen/tools/install-packages $(WEB_PACKAGES) clang-format clang-tidy
	@$(MAKE) -s $(WEB_MODULES)
	clang-format --dry-run --Werror gen/web/bridge/*.c
	gen/tools/tidy gen/web/bridge/bridge.c $(DIALECT) $(WARNINGS)
	$(WEB_TOOLS)/tsc -p gen/web
	$(WEB_TOOLS)/eslint -c gen/web/eslint.config.mjs gen/web tests/web

web-test: web
	@gen/tools/install-packages $(WEB_TEST_PACKAGES)
	@$(MAKE) -s -j$(JOBS) $(PROGRAM)
	@$(MAKE) -s web-check

web-check:
	ADJUTANT=$(abspath $(PROGRAM)) $(WEB_TOOLS)/playwright test -c tests/web $(PLAYWRIGHT_OPTIONS)

web-bench web-picture: web-%: web
	@gen/tools/install-packages chromium
	node tests/web/$*.mjs

# Replaced only when their text changes, so that a checkout does not fetch everything again.
$(WEB)/web-library: gen/tools/web-library
$(WEB)/package.json: gen/web/package.json
$(WEB)/package-lock.json: gen/web/package-lock.json
$(addprefix $(WEB)/,web-library package.json package-lock.json):
	@mkdir -p $(@D)
	@cmp -s $^ $@ || cp $^ $@

# A list of sources of our own, so that `apt-get source` needs neither root nor deb-src lines.
$(WEB)/libraries/sources.list:
	@mkdir -p $(@D)/apt/partial
	apt-get indextargets --format 'deb-src $$(REPO_URI) $$(RELEASE) $$(COMPONENT)' \
		'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u >$@
	@[ -s $@ ] || { echo "No Debian mirror is known. Run 'sudo apt-get update' first." >&2; false; }
	apt-get -qq -o Dir::Etc::SourceList=$(abspath $@) -o Dir::Etc::SourceParts=/dev/null \
		-o Dir::State::Lists=$(abspath $(@D))/apt -o Dir::Cache=$(abspath $(@D))/apt update

$(WEB)/libraries/%.a: $(WEB)/web-library | $(WEB)/libraries/sources.list
	@echo "Compiling $* for the browser"
	gen/tools/web-library $* $(@D)

$(addprefix $(WEB)/libraries/,libharu.a libpng1.6.a libzip.a): | $(WEB)/libraries/zlib.a

# The command that emcc would run, since emcc takes longer to start than most files take to compile.
$(WEB)/compiler:
	@mkdir -p $(@D)
	@echo "$$(em-config LLVM_ROOT)/clang-$$(em-config CLANG_ADD_VERSION) $$(emcc --cflags)" >$@

$(WEB)/%.o: %.c | $(WEB_ARCHIVES) $(WEB)/compiler
	@mkdir -p $(@D)
	$(WEB_COMPILE) -MMD -MP -c -o $@ $<

$(WEB)/builtin.o: $(BUILD)/builtin.c gen/base/builtin.h | $(WEB)/compiler
	$(WEB_COMPILE) -c -o $@ $<

$(WEB)/engine.js: $(WEB_OBJECTS) $(WEB_ARCHIVES) gen/web/bridge/library.js gen/tools/web.mk
	NODE_PATH=/usr/share/nodejs emcc $(WEB_LINK) -o $@ $(WEB_OBJECTS) $(WEB_ARCHIVES)

# The modules stay under $(BUILD), out of the way of the other linters, and are reached by links.
$(WEB_MODULES): $(WEB)/package.json $(WEB)/package-lock.json
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	for folder in gen/web tests/web; do ln -sfnr $(@D) $$folder/node_modules; done
	@touch $@

-include $(WEB_OBJECTS:.o=.d)
