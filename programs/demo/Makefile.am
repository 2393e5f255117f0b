# The stand-in for the game: engine/ makes the game's calls, and scene/ is what they draw.
include $(top_srcdir)/build-aux/pe.am
include $(top_srcdir)/build-aux/stage.am

AM_CPPFLAGS = -I$(top_srcdir) -isystem $(STB_DIR)

noinst_PROGRAMS = kotorgl-demo.exe
kotorgl_demo_exe_LDFLAGS = -municode -static-libgcc
kotorgl_demo_exe_LDADD = -lopengl32 -lglu32 -lgdi32
kotorgl_demo_exe_SOURCES = main.c fail.c fail.h options.c options.h picture.c picture.h \
    shaders.c shaders.h stb.c vector.h \
    engine/ati.c engine/ati.h engine/effects.c engine/effects.h engine/errors.c engine/errors.h \
    engine/extensions.c engine/extensions.h engine/font.c engine/font.h \
    engine/glow.c engine/glow.h engine/materials.c engine/materials.h \
    engine/mesh.c engine/mesh.h engine/modes.c engine/modes.h \
    engine/pbuffer.c engine/pbuffer.h engine/programs.c engine/programs.h \
    engine/renderer.c engine/renderer.h engine/screen.c engine/screen.h \
    engine/shadows.c engine/shadows.h engine/texture.c engine/texture.h \
    engine/unused_names.c engine/unused_names.h engine/window.c engine/window.h \
    scene/figures.c scene/figures.h scene/grass.c scene/grass.h scene/gui.c scene/gui.h \
    scene/light.c scene/light.h scene/limbs.c scene/limbs.h scene/paint.c scene/paint.h \
    scene/plan.h scene/room.c scene/room.h scene/scene.c scene/scene.h \
    scene/shapes.c scene/shapes.h scene/sky.c scene/sky.h scene/sprites.c scene/sprites.h

STAGED = ./kotorgl-demo.exe

$(stagedir)/./kotorgl-demo.exe: kotorgl-demo.exe
	$(STAGE)
