# The manifest names this file in place of the SDK's part of the makefile. It includes that part, and adds two steps that
# a manifest cannot ask for: it checks the versions before anything is built, and trims what the XS linker writes.

# Windows builds with nmake, which reads the next lines; GNU make takes them for one comment.
# \
!ifndef 0 # \
!include $(MODDABLE)\tools\mcconfig\nmake.esp32.mk # \
!else

CHECKED_FOLDERS := "$(MODDABLE)" $(if $(filter esp32,$(PLATFORM)),"$(IDF_PATH)")
ifneq ($(shell node $(MAIN_DIR)/scripts/run.js scripts/xs-versions.ts $(CHECKED_FOLDERS) && echo right),right)
$(error Nothing was built)
endif
# The SDK would go on to recommend the release that was just refused. A newer SDK keeps its own recommendation.
ifeq ($(EXPECTED_ESP_IDF),v6.0)
EXPECTED_ESP_IDF = v6.0.2
endif
# ESP-IDF takes the manifest's flags for its own sources from the environment.
export EXTRA_CFLAGS
include $(MODDABLE)/tools/mcconfig/make.$(PLATFORM).mk

$(TMP_DIR)/mc.xs.c.o: $(TMP_DIR)/mc.xs.trimmed
$(TMP_DIR)/mc.xs.trimmed: $(TMP_DIR)/mc.xs.c
	node $(MAIN_DIR)/scripts/run.js scripts/xs-trim.ts $<
	touch $@
$(TMP_DIR)/mc.xs.c: $(MAIN_DIR)/scripts/bytecode.ts

# \
!endif
