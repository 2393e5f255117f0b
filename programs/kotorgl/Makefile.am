# The player's command. Each folder includes only those that are listed before it.
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir) -I$(top_srcdir)/dlls/kotorgl
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

noinst_LIBRARIES = libparts.a libshared.a

# Strings, files, processes and file formats.
libparts_a_SOURCES = util/child.c util/child.h util/files.c util/files.h util/ini.c util/ini.h \
    util/locations.c util/locations.h util/privacy.c util/privacy.h util/text.c util/text.h \
    util/update.c util/update.h util/vdf.c util/vdf.h util/dialog.c util/dialog.h \
    util/path_word.c util/path_word.h

# Steam, its Protons, and the folder of the compatibility tool.
libparts_a_SOURCES += steam/protons.c steam/protons.h steam/steam.c steam/steam.h \
    steam/tool_folder.c steam/tool_folder.h steam/proton_lookup.c steam/proton_lookup.h \
    steam/settings.c steam/settings.h

# Finding copies of the game, and reading their files.
libparts_a_SOURCES += game/build.c game/build.h game/ini_keys.c game/ini_keys.h game/known.c \
    game/known.h game/launcher_files.c game/launcher_files.h game/pe_file.c game/pe_file.h \
    game/pe_names.c game/pe_names.h game/program.c game/program.h game/search.c game/search.h

# The settings that make a launcher load the layer.
libparts_a_SOURCES += launchers/bottles.c launchers/configure.c launchers/configure.h \
    launchers/format.h launchers/heroic.c launchers/lutris.c launchers/running.c \
    launchers/running.h launchers/shell_words.c launchers/shell_words.h launchers/steam_merge.c \
    launchers/steam_merge.h launchers/steam_options.c launchers/steam_options.h \
    launchers/variables.c launchers/variables.h launchers/yaml_tree.c launchers/yaml_tree.h

# The layer's files beside a program.
libparts_a_SOURCES += install/placement.c install/placement.h install/record.c install/record.h \
    install/removal.c install/removal.h install/settings_file.c install/settings_file.h \
    install/shadow.c install/shadow.h install/state.c install/state.h install/cache.c \
    install/cache.h install/effects.c install/effects.h

# Starting a program through the layer.
libparts_a_SOURCES += launch/environment.c launch/environment.h launch/launch.c launch/launch.h \
    launch/own_prefix.c launch/own_prefix.h launch/probing.c launch/probing.h launch/trial.c \
    launch/trial.h launch/wines.c launch/wines.h

# What "kotorgl doctor" examines.
libparts_a_SOURCES += doctor/display.c doctor/examinations.h doctor/findings.c doctor/findings.h \
    doctor/game.c doctor/gpus.c doctor/last_log.c doctor/opengl.c doctor/self_test.c \
    doctor/steam_tools.c doctor/system.c doctor/system.h doctor/wines.c doctor/game_ini.c \
    doctor/launch.c doctor/mangohud.c doctor/mangohud.h doctor/safe_mode.c

# What "kotorgl verify" checks.
libparts_a_SOURCES += verify/check_build.c verify/check_imports.c verify/check_programs.c \
    verify/check_repairs.c verify/check_shaders.c verify/checks.h verify/comparison.c \
    verify/comparison.h verify/drawing.c verify/drawing.h verify/last_run.c verify/last_run.h \
    verify/results.c verify/results.h verify/check_display.c

# What "kotorgl report" gathers.
libparts_a_SOURCES += report/archive.c report/archive.h report/gathering.c report/gathering.h

# The subcommands: their options and what they print.
libparts_a_SOURCES += commands/commands.h commands/demo.c commands/doctor.c \
    commands/game_arguments.c commands/game_arguments.h commands/install.c \
    commands/launch_options.c commands/launch_options.h commands/run.c commands/steam_tool.c \
    commands/setup.c commands/uninstall.c commands/verify.c
libparts_a_SOURCES += commands/config.c commands/report.c

# Code of the layer and of kotorgl-verify.exe, with which the command has to agree. Flags of its own
# give the objects names that cannot clash with those of the Windows builds.
libshared_a_CFLAGS = $(AM_CFLAGS)
libshared_a_SOURCES = ../verify/scene.c ../../dlls/kotorgl/emulate/ati/builder.c \
    ../../dlls/kotorgl/emulate/ati/evaluate.c ../../dlls/kotorgl/emulate/ati/validate.c \
    ../../dlls/kotorgl/games/kotor/formulas.c ../../dlls/kotorgl/games/kotor/geforce.c \
    ../../dlls/kotorgl/games/kotor/recognize.c ../../dlls/kotorgl/games/kotor/memory/image.c \
    ../../dlls/kotorgl/games/kotor/memory/display_patches.c \
    ../../dlls/kotorgl/games/kotor/memory/table.c ../../dlls/kotorgl/games/kotor/record/calls.c \
    ../../dlls/kotorgl/games/kotor/record/read.c ../../dlls/kotorgl/games/kotor/record/words.c \
    ../../dlls/kotorgl/games/kotor/vertex/arb_bindings.c \
    ../../dlls/kotorgl/games/kotor/vertex/arb_repairs.c \
    ../../dlls/kotorgl/games/kotor/vertex/game_programs.c \
    ../../dlls/kotorgl/games/kotor/vertex/match.c \
    ../../dlls/kotorgl/games/kotor/vertex/nv_bindings.c \
    ../../dlls/kotorgl/games/kotor/vertex/nv_repairs.c \
    ../../dlls/kotorgl/games/kotor/vertex/operands.c \
    ../../dlls/kotorgl/games/kotor/vertex/patch.c ../../dlls/kotorgl/games/kotor/vertex/rewrite.c \
    ../../dlls/kotorgl/games/kotor/vertex/syntax.c ../../dlls/kotorgl/games/kotor/vertex/tokens.c \
    ../../dlls/kotorgl/games/kotor/vertex/translate.c

# The one reader and writer of kotorgl.ini.
libshared_a_SOURCES += util/recode.c ../../dlls/kotorgl/base/ini_lines.c \
    ../../dlls/kotorgl/base/key_names.c ../../dlls/kotorgl/base/setting_table.c \
    ../../dlls/kotorgl/base/setting_values.c ../../dlls/kotorgl/base/settings_reader.c \
    ../../dlls/kotorgl/base/settings_writer.c ../../dlls/kotorgl/debug/frame_choice.c \
    ../../dlls/kotorgl/games/profile_names.c

# Each game's description.
libshared_a_SOURCES += ../../dlls/kotorgl/games/kotor/description.c

bin_PROGRAMS = kotorgl
kotorgl_SOURCES = main.c
kotorgl_LDADD = $(noinst_LIBRARIES) $(YAML_LIBS) $(JANSSON_LIBS) $(MD_LIBS) \
    $(MINIZIP_LIBS) $(Z_LIBS) -lm

# What Steam starts inside its container.
noinst_PROGRAMS = kotorgl-tool
kotorgl_tool_SOURCES = tool/game_folder.c tool/game_folder.h tool/main.c tool/proton_choice.c \
    tool/proton_choice.h
kotorgl_tool_LDADD = $(noinst_LIBRARIES)
kotorgl_tool_LDFLAGS = $(TOOL_LDFLAGS)

STAGED = ./kotorgl-tool
include $(top_srcdir)/build-aux/stage.am

$(stagedir)/./kotorgl-tool: kotorgl-tool
	$(STAGE)

BUILT_SOURCES = layout.gen.h
CLEANFILES = $(BUILT_SOURCES)

man_MANS = kotorgl.1

# bash-completion looks for a file of the command's name.
completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST = completion.bash

install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	$(INSTALL_DATA) $(srcdir)/completion.bash "$(DESTDIR)$(completiondir)/kotorgl"

uninstall-hook:
	rm -f "$(DESTDIR)$(completiondir)/kotorgl"

# Worked out on every run, since "make install" may be given other directories than configure was.
layout.gen.h: FORCE
	$(AM_V_at)lines=$$(printf '#define %s_FROM_BINDIR "%s"\n' \
	    PKGLIBDIR "$$(realpath -ms --relative-to="$(bindir)" "$(pkglibdir)")" \
	    PKGDATADIR "$$(realpath -ms --relative-to="$(bindir)" "$(pkgdatadir)")") && \
	    { test "$$lines" = "$$(cat $@ 2>/dev/null)" || echo "$$lines" >$@; }

util/locations.$(OBJEXT): layout.gen.h

.PHONY: FORCE

include $(top_srcdir)/build-aux/lint.am

# The layer only writes play records, so its own lint does not reach this.
lint-local: lint-file/../../dlls/kotorgl/games/kotor/record/read.c
