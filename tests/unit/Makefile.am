# Native tests of the parts that need neither GL nor Windows, always under the sanitizers.
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/dlls/kotorgl -I$(top_srcdir) $(CRITERION_CFLAGS)
AM_CFLAGS = $(WARNING_CFLAGS) $(SANITIZERS)
LDADD = $(CRITERION_LIBS) -lm

check_PROGRAMS = unit-tests
# Flags of its own give the objects names that cannot clash with the Windows build's.
unit_tests_CFLAGS = $(AM_CFLAGS)
unit_tests_SOURCES =

include base/sources.am
include frame/sources.am
include emulate/sources.am
include display/sources.am
include games/kotor/sources.am
include debug/sources.am
include ../fuzz/fuzz.am

TESTS = unit-tests

include $(top_srcdir)/build-aux/lint.am
