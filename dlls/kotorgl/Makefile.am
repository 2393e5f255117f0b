# kotorgl.dll, a Wine builtin that holds all the logic.
include $(top_srcdir)/build-aux/pe.am

# winegcc links with ucrtbase. Its printf family is inline in Wine's headers, but for mingw's
# headers it is in mingw's own import library.
AM_CPPFLAGS = -D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -isystem $(STB_DIR) \
    -DFONT_FILE='"$(FONT_DIR)/DejaVuSans.ttf"'

noinst_PROGRAMS = kotorgl.dll

kotorgl_dll_SOURCES = main.c

include base/sources.am
include host/sources.am
include state/sources.am
include frame/sources.am
include emulate/sources.am
include display/sources.am
include overlay/sources.am
include api/sources.am
include games/sources.am
include debug/sources.am

GENERATOR = api/calls.ini api/generator/commands.py api/generator/csource.py \
    api/generator/entries.py api/generator/forms.py api/generator/generate.py \
    api/generator/registry.py api/generator/roads.py api/generator/shortcuts.py \
    api/generator/table.py api/generator/trampolines.py
PAGE_PARTS = debug/page.html debug/page.css debug/page.js
GENERATED_CODE = forms.gen.c trampolines.gen.c \
    encoders.gen.c entries.gen.c unlisted.gen.c wine_thunks.gen.c
BUILT_SOURCES = $(GENERATED_CODE) functions.gen.h handlers.gen.h commands.gen.h replay.gen.h \
    kotorgl.spec opengl32.def page.gen.h
nodist_kotorgl_dll_SOURCES = $(GENERATED_CODE)

EXTRA_DIST = $(GENERATOR) $(PAGE_PARTS)
CLEANFILES = $(BUILT_SOURCES) generated.stamp

# The generator leaves unchanged files alone, so the stamp stands for its last run.
$(filter-out page.gen.h,$(BUILT_SOURCES)): generated.stamp ;

generated.stamp: $(GENERATOR) $(KHRONOS_DIR)/gl.xml $(KHRONOS_DIR)/wgl.xml
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/api/generator/generate.py $(KHRONOS_DIR) \
	    $(srcdir)/api/calls.ini . && touch $@

# A dump's page as one string literal, with its style and its script inside.
page.gen.h: $(PAGE_PARTS)
	$(AM_V_GEN)sed -e '/^<style>$$/r $(srcdir)/debug/page.css' \
	    -e '/^<script>$$/r $(srcdir)/debug/page.js' $< | sed 's/["\\?]/\\&/g; s/.*/"&\\n"/' >$@

kotorgl_dll_LINK = $(WINEGCC) -b i686-w64-mingw32 -shared -Wl,--wine-builtin \
    -L$(WINE_PE_LIBDIR) kotorgl.spec -o $@
# ntdll comes after ucrtbase, since it has a memcpy too, which goes a byte at a time.
kotorgl_dll_LDADD = -lshlwapi -luser32 -lgdi32 -lucrtbase -lntdll
LIBS += $(shell $(CC) -print-file-name=libucrtbase.a)
EXTRA_kotorgl_dll_DEPENDENCIES = kotorgl.spec

STAGED = i386-windows/kotorgl.dll
include $(top_srcdir)/build-aux/stage.am

$(stagedir)/i386-windows/kotorgl.dll: kotorgl.dll
	$(STAGE)
