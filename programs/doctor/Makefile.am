# "kotorgl doctor", which is linked into the command, and the probe that it starts, in both widths.
SUBDIRS = selftest

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/programs/kotorgl -I$(top_srcdir)/programs/verify \
    -I$(top_srcdir)/dlls/kotorgl $(DRM_CFLAGS)
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

noinst_LIBRARIES = libdoctor.a
libdoctor_a_SOURCES = child.c child.h display.c doctor.c examinations.h findings.c findings.h \
    game.c gpus.c last_log.c opengl.c privacy.c privacy.h probing.c probing.h self_test.c \
    steam_setup.c steam_setup.h system.c system.h trial.c trial.h wines.c wines.h

noinst_PROGRAMS = i386-probe x86_64-probe
LDADD = -ldl

i386_probe_SOURCES = probe/display.c probe/gpus.c probe/main.c probe/opengl.c probe/probe.h
i386_probe_CFLAGS = $(AM_CFLAGS) -m32

x86_64_probe_SOURCES = $(i386_probe_SOURCES)
x86_64_probe_CFLAGS = $(AM_CFLAGS) -m64

STAGED = i386-unix/kotorgl-probe x86_64-unix/kotorgl-probe
include $(top_srcdir)/build-aux/stage.am
include $(top_srcdir)/build-aux/lint.am

$(stagedir)/%-unix/kotorgl-probe: %-probe
	$(STAGE)
