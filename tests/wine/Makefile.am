# Criterion tests that start Windows programs under Wine. TEST_FLAGS goes to the runner, as in
#     make -C tests/wine check TEST_FLAGS="--filter 'load_chain/*'"
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_builddir)/tests/clients -I$(top_srcdir)/dlls/kotorgl \
    -I$(top_srcdir) -isystem $(STB_DIR) $(CRITERION_CFLAGS) $(DRM_CFLAGS) \
    -DBUILD_DIR='"$(abs_top_builddir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"'
AM_CFLAGS = $(WARNING_CFLAGS)
LDADD = $(CRITERION_LIBS) $(JANSSON_LIBS) -lXfixes -lX11 -lm

check_PROGRAMS = wine-tests
wine_tests_CFLAGS = $(AM_CFLAGS)
wine_tests_SOURCES = bootstrap.c client_cases.c harness.c harness.h

include base/sources.am
include host/sources.am
include frame/sources.am
include emulate/sources.am
include overlay/sources.am
include display/sources.am
include games/kotor/sources.am
include debug/sources.am
include programs/demo/sources.am
include programs/kotorgl/sources.am
include mocks/sources.am
include differential/sources.am

EXTRA_DIST = debug/dumps_page.py programs/kotorgl/config/kotorgl-0.1.0.ini \
    run-halves.sh with-wine.sh with-xvfb.sh

check-local: wine-tests
	$(if $(TEST_FLAGS),$(srcdir)/with-wine.sh ./wine-tests --jobs 1 $(TEST_FLAGS), \
	    $(srcdir)/run-halves.sh ./wine-tests)

include $(top_srcdir)/build-aux/lint.am
