# kotorgl.dll, a Wine builtin that holds all the logic.
include $(top_srcdir)/build-aux/pe.am

# winegcc links with ucrtbase. Its printf family is inline in Wine's headers, but for mingw's
# headers it is in mingw's own import library.
AM_CPPFLAGS = -D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -isystem $(STB_DIR)

noinst_PROGRAMS = kotorgl.dll

kotorgl_dll_SOURCES = gl.h main.c marker.h ati/shaders.c ati/shaders.h ati/specialize.c \
    ati/specialize.h ati/variants.c ati/variants.h config/log.c config/log.h config/paths.c \
    config/paths.h config/settings.c config/settings.h config/setting_table.c \
    config/setting_table.h kotor/formulas.c kotor/formulas.h kotor/geforce.c kotor/geforce.h \
    kotor/pacing.c kotor/pacing.h \
    kotor/profile.c kotor/profile.h kotor/recognize.c kotor/recognize.h kotor/replacement.c \
    kotor/replacement.h kotor/shaders.c kotor/shaders.h kotor/shrink.c kotor/shrink.h \
    kotor/shrink_program.c kotor/shader_writing.h kotor/shrink_program.h

include ati/sources.am
include debug/sources.am
include kotor/memory/sources.am
include kotor/record/sources.am
include geometry/sources.am
include kotor/vertex/sources.am
include dispatch/sources.am
include hooks/sources.am
include host/sources.am
include present/sources.am
include state/sources.am
include wgl/sources.am

GENERATOR = $(OBSERVER_GENERATOR) \
    dispatch/generate.py dispatch/calls.ini dispatch/csource.py dispatch/entries.py \
    dispatch/records.py dispatch/registry.py dispatch/roads.py dispatch/shortcuts.py dispatch/table.py
GENERATED_CODE = forms.gen.c gates.gen.c \
    encoders.gen.c entries.gen.c unlisted.gen.c wine_thunks.gen.c
BUILT_SOURCES = $(GENERATED_CODE) functions.gen.h handlers.gen.h records.gen.h replay.gen.h \
    kotorgl.spec opengl32.def page.gen.h
nodist_kotorgl_dll_SOURCES = $(GENERATED_CODE)

EXTRA_DIST = $(GENERATOR) $(PAGE_PARTS)
CLEANFILES = $(BUILT_SOURCES) generated.stamp

# The generator leaves unchanged files alone, so the stamp stands for its last run.
$(filter-out page.gen.h,$(BUILT_SOURCES)): generated.stamp ;

generated.stamp: $(GENERATOR) $(KHRONOS_DIR)/gl.xml $(KHRONOS_DIR)/wgl.xml
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/dispatch/generate.py $(KHRONOS_DIR) \
	    $(srcdir)/dispatch/calls.ini . && touch $@

kotorgl_dll_LINK = $(WINEGCC) -b i686-w64-mingw32 -shared -Wl,--wine-builtin \
    -L$(WINE_PE_LIBDIR) kotorgl.spec -o $@
kotorgl_dll_LDADD = -lshlwapi -luser32 -lgdi32 -lntdll
LIBS += $(shell $(CC) -print-file-name=libucrtbase.a)
EXTRA_kotorgl_dll_DEPENDENCIES = kotorgl.spec

STAGED = i386-windows/kotorgl.dll
include $(top_srcdir)/build-aux/stage.am

$(stagedir)/i386-windows/kotorgl.dll: kotorgl.dll
	$(STAGE)
