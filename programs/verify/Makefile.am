# "kotorgl verify", as a library for the command. It holds the layer's own code for all that the two
# have to agree on.
SUBDIRS = draw

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/dlls/kotorgl -I$(top_srcdir)/programs/kotorgl \
    -I$(top_srcdir)/programs/doctor
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

noinst_LIBRARIES = libverify.a
# Flags of its own give the objects names that cannot clash with the Windows build's.
libverify_a_CFLAGS = $(AM_CFLAGS)
libverify_a_SOURCES = check_build.c check_imports.c check_programs.c check_repairs.c \
    check_shaders.c checks.h comparison.c comparison.h drawing.c drawing.h exchange.h \
    game_build.c game_build.h last_run.c last_run.h pe_file.c pe_file.h pe_names.c pe_names.h \
    results.c results.h scene.c scene.h verify.c

libverify_a_SOURCES += ../../dlls/kotorgl/emulate/ati/evaluate.c ../../dlls/kotorgl/emulate/ati/builder.c \
    ../../dlls/kotorgl/emulate/ati/validate.c ../../dlls/kotorgl/games/kotor/formulas.c \
    ../../dlls/kotorgl/games/kotor/geforce.c ../../dlls/kotorgl/games/kotor/recognize.c \
    ../../dlls/kotorgl/games/kotor/memory/image.c ../../dlls/kotorgl/games/kotor/memory/table.c \
    ../../dlls/kotorgl/games/kotor/record/calls.c ../../dlls/kotorgl/games/kotor/record/read.c \
    ../../dlls/kotorgl/games/kotor/record/words.c ../../dlls/kotorgl/games/kotor/vertex/arb_bindings.c \
    ../../dlls/kotorgl/games/kotor/vertex/arb_repairs.c \
    ../../dlls/kotorgl/games/kotor/vertex/game_programs.c ../../dlls/kotorgl/games/kotor/vertex/match.c \
    ../../dlls/kotorgl/games/kotor/vertex/nv_bindings.c ../../dlls/kotorgl/games/kotor/vertex/nv_repairs.c \
    ../../dlls/kotorgl/games/kotor/vertex/operands.c ../../dlls/kotorgl/games/kotor/vertex/patch.c \
    ../../dlls/kotorgl/games/kotor/vertex/rewrite.c ../../dlls/kotorgl/games/kotor/vertex/syntax.c \
    ../../dlls/kotorgl/games/kotor/vertex/tokens.c ../../dlls/kotorgl/games/kotor/vertex/translate.c

include $(top_srcdir)/build-aux/lint.am

# The layer only writes records, so its own lint does not reach this.
lint-local: lint-file/../../dlls/kotorgl/games/kotor/record/read.c
