# The same loads with no Wine at all, for each width that Wine's Unix side can have.
AM_CPPFLAGS = -D_GNU_SOURCE
AM_CFLAGS = $(WARNING_CFLAGS)
# By their full names, which need no development package for i386.
LDADD = -l:libGL.so.1 -l:libX11.so.6
NATIVE = ../loads.c ../main.c x11.c

EXTRA_PROGRAMS = bench32 bench64
CLEANFILES = $(EXTRA_PROGRAMS)
bench32_SOURCES = $(NATIVE)
bench32_CFLAGS = $(AM_CFLAGS) -m32 -msse2 -mfpmath=sse
bench64_SOURCES = $(NATIVE)
bench64_CFLAGS = $(AM_CFLAGS) -m64

include $(top_srcdir)/build-aux/lint.am
