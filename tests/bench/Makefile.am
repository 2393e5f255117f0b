# "make bench" at the top runs these. "make check" only builds them.
include $(top_srcdir)/build-aux/pe.am

SUBDIRS = . native

AM_CPPFLAGS = -I$(top_srcdir)

check_PROGRAMS = bench.exe
bench_exe_SOURCES = loads.c loads.h main.c platform.h windows.c
bench_exe_LDFLAGS = -static-libgcc
bench_exe_LDADD = -lopengl32 -lgdi32

EXTRA_DIST = contenders.py run.py
