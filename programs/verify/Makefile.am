# "kotorgl verify", as a library for the command. It holds the layer's own code for all that the two
# have to agree on.
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/dlls/kotorgl -I$(top_srcdir)/programs/kotorgl
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

noinst_LIBRARIES = libverify.a
# Flags of its own give the objects names that cannot clash with the Windows build's.
libverify_a_CFLAGS = $(AM_CFLAGS)
libverify_a_SOURCES = game_build.c game_build.h pe_file.c pe_file.h \
    ../../dlls/kotorgl/kotor/memory/image.c ../../dlls/kotorgl/kotor/memory/table.c

include $(top_srcdir)/build-aux/lint.am
