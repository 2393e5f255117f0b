# client.exe holds every test case that runs under Wine; tests/wine starts it once for each.
include $(top_srcdir)/build-aux/pe.am

AM_CPPFLAGS = -I$(top_srcdir)/dlls/kotorgl -I$(top_srcdir)

check_PROGRAMS = client.exe
client_exe_CFLAGS = $(AM_CFLAGS)
client_exe_LDFLAGS = -static-libgcc
client_exe_LDADD = -lopengl32 -lglu32 -lgdi32 -ldinput8 -ldxguid
client_exe_SOURCES = client.c client.h drawing.c drawing.h extensions.c extensions.h \
    ramps.c ramps.h small_frame.c small_frame.h window.c window.h

include base/sources.am
include host/sources.am
include state/sources.am
include frame/sources.am
include emulate/sources.am
include overlay/sources.am
include display/sources.am
include api/sources.am
include games/kotor/sources.am
include debug/sources.am
include differential/sources.am

# Both lists come from the sources, so that no case or entry point can be left out of them.
BUILT_SOURCES = cases.gen.h extension_list.gen.h
CLEANFILES = $(BUILT_SOURCES)
EXTRA_DIST = list-cases.sh list-extensions.sh
OWN_FILES = $(filter-out ../%,$(client_exe_SOURCES))

cases.gen.h: list-cases.sh Makefile $(OWN_FILES)
	$(AM_V_GEN)$(SHELL) $< $(filter %.c,$^) >$@

# Rewritten only when it changes, since every source includes it.
extension_list.gen.h: list-extensions.sh Makefile $(OWN_FILES)
	$(AM_V_at)$(SHELL) $< "$(CC)" $(filter %.c %.h,$^) >$@.new
	$(AM_V_at)if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
