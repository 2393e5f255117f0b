# Criterion tests that start Windows programs under Wine. TEST_FLAGS goes to the runner, as in
#     make -C tests/wine check TEST_FLAGS="--filter 'load_chain/*'"
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_builddir)/tests/clients -I$(top_srcdir)/dlls/kotorgl \
    -I$(top_srcdir) -isystem $(STB_DIR) $(CRITERION_CFLAGS) \
    -DBUILD_DIR='"$(abs_top_builddir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"'
AM_CFLAGS = $(WARNING_CFLAGS)
LDADD = $(CRITERION_LIBS) -lm

check_PROGRAMS = wine-tests
wine_tests_CFLAGS = $(AM_CFLAGS)
wine_tests_SOURCES = client_cases.c harness.c harness.h settings.c

include command.am
include demo.am
include ati.am
include differential.am
include dumps.am
include effects.am
include looks.am
include repairs.am
include robustness.am
include doctor.am
include setup.am
include verify.am
include vertex.am
include wgl.am

EXTRA_DIST = dumps_page.py run-halves.sh with-wine.sh with-xvfb.sh

check-local: wine-tests
	$(if $(TEST_FLAGS),$(srcdir)/with-wine.sh ./wine-tests --jobs 1 $(TEST_FLAGS), \
	    $(srcdir)/run-halves.sh ./wine-tests)

include $(top_srcdir)/build-aux/lint.am
