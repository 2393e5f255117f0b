# What "kotorgl verify" runs through the layer.
include $(top_srcdir)/build-aux/pe.am
include $(top_srcdir)/build-aux/stage.am

AM_CPPFLAGS = -I$(top_srcdir) -I$(top_srcdir)/dlls/kotorgl

noinst_PROGRAMS = kotorgl-verify.exe
# Flags of its own give the objects names that cannot clash with those of the other builds.
kotorgl_verify_exe_CFLAGS = $(AM_CFLAGS)
kotorgl_verify_exe_SHORTNAME = verify
kotorgl_verify_exe_LDFLAGS = -static-libgcc -s
kotorgl_verify_exe_LDADD = -lopengl32 -lgdi32
kotorgl_verify_exe_SOURCES = canvas.c canvas.h exchange.h main.c scene.c scene.h shaders.c \
    shaders.h ../../dlls/kotorgl/emulate/ati/evaluate.c ../../dlls/kotorgl/emulate/ati/builder.c \
    ../../dlls/kotorgl/emulate/ati/validate.c ../../dlls/kotorgl/games/kotor/formulas.c \
    ../../dlls/kotorgl/games/kotor/recognize.c ../../dlls/kotorgl/games/kotor/memory/image.c \
    ../../dlls/kotorgl/games/kotor/memory/table.c ../../dlls/kotorgl/games/kotor/record/calls.c \
    ../../dlls/kotorgl/games/kotor/record/read.c ../../dlls/kotorgl/games/kotor/record/words.c

STAGED = ./kotorgl-verify.exe

$(stagedir)/./kotorgl-verify.exe: kotorgl-verify.exe
	$(STAGE)
