# What "kotorgl doctor" runs through the layer.
include $(top_srcdir)/build-aux/pe.am
include $(top_srcdir)/build-aux/stage.am

AM_CPPFLAGS = -I$(top_srcdir)

noinst_PROGRAMS = kotorgl-selftest.exe
kotorgl_selftest_exe_SOURCES = selftest.c ../common/pixel_format.h
kotorgl_selftest_exe_LDFLAGS = -static-libgcc -s
kotorgl_selftest_exe_LDADD = -lopengl32 -lgdi32

STAGED = ./kotorgl-selftest.exe

$(stagedir)/./kotorgl-selftest.exe: kotorgl-selftest.exe
	$(STAGE)
