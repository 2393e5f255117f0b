# The stand-in for the game: engine/ makes the game's calls, and scene/ is what they draw.
include $(top_srcdir)/build-aux/pe.am
include $(top_srcdir)/build-aux/stage.am

AM_CPPFLAGS = -I$(top_srcdir) -isystem $(STB_DIR)

stand_in = main.c bink.h events.c events.h fail.c fail.h layout.h options.c options.h \
    picture.c picture.h shaders.c shaders.h stb.c vector.h \
    engine/ati.c engine/ati.h engine/camera.c engine/camera.h engine/display.c engine/display.h \
    engine/effects.c engine/effects.h engine/errors.c engine/errors.h engine/extensions.c \
    engine/extensions.h engine/font.c engine/font.h engine/glow.c engine/glow.h \
    engine/interface.c engine/interface.h engine/materials.c engine/materials.h engine/mesh.c \
    engine/mesh.h engine/messages.c engine/messages.h engine/modes.c engine/modes.h \
    engine/movie.c engine/movie.h engine/pbuffer.c engine/pbuffer.h engine/pointer.c \
    engine/pointer.h engine/programs.c engine/programs.h engine/renderer.c engine/renderer.h \
    engine/screen.c engine/screen.h engine/shadows.c engine/shadows.h engine/texture.c \
    engine/texture.h engine/unused_names.c engine/unused_names.h engine/window.c engine/window.h \
    scene/figures.c scene/figures.h scene/grass.c scene/grass.h scene/gui.c scene/gui.h \
    scene/hud.c scene/hud.h scene/light.c scene/light.h scene/limbs.c scene/limbs.h \
    scene/markers.c scene/markers.h scene/paint.c scene/paint.h scene/plan.h scene/player.c \
    scene/player.h scene/room.c scene/room.h scene/scene.c scene/scene.h scene/shapes.c \
    scene/shapes.h scene/sky.c scene/sky.h scene/sprites.c scene/sprites.h
AM_LDFLAGS = -municode -static-libgcc
LDADD = cursor.o -lopengl32 -lglu32 -lgdi32 -ldinput8 -ldxguid

# The one that is installed has its movie library built in. For the tests, the other imports it as
# the game does.
noinst_PROGRAMS = kotorgl-demo.exe binkw32.dll demo-with-bink.exe
kotorgl_demo_exe_SOURCES = $(stand_in) bink.c
binkw32_dll_SOURCES = bink.c ../common/bink_exports.h
binkw32_dll_LDFLAGS = -shared -static-libgcc
binkw32_dll_LDADD = -lgdi32
demo_with_bink_exe_SOURCES = $(stand_in)
demo_with_bink_exe_LDADD = binkw32.dll $(LDADD)

EXTRA_DIST = cursor.py
MOSTLYCLEANFILES = arrow.cur

cursor.o: cursor.py
	$(AM_V_GEN)$(PYTHON) $(srcdir)/cursor.py arrow.cur
	$(AM_V_at)echo '1 CURSOR "arrow.cur"' | $(WINDRES) --preprocessor=cat -O coff -o $@

STAGED = ./kotorgl-demo.exe

$(stagedir)/./kotorgl-demo.exe: kotorgl-demo.exe
	$(STAGE)
