# What "kotorgl doctor" asks about the GPUs, the display and OpenGL, in both widths.
AM_CPPFLAGS = -D_GNU_SOURCE $(DRM_CFLAGS)
AM_CFLAGS = $(WARNING_CFLAGS)

noinst_PROGRAMS = i386-probe x86_64-probe
LDADD = -ldl

i386_probe_SOURCES = display.c gpus.c main.c opengl.c probe.h
i386_probe_CFLAGS = $(AM_CFLAGS) -m32

x86_64_probe_SOURCES = $(i386_probe_SOURCES)
x86_64_probe_CFLAGS = $(AM_CFLAGS) -m64

STAGED = i386-unix/kotorgl-probe x86_64-unix/kotorgl-probe
include $(top_srcdir)/build-aux/stage.am
include $(top_srcdir)/build-aux/lint.am

$(stagedir)/%-unix/kotorgl-probe: %-probe
	$(STAGE)
