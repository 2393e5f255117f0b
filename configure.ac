AC_PREREQ([2.69])
AC_INIT([kotorgl], [0.1.0])
AC_CONFIG_SRCDIR([dlls/kotorgl/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
# The Windows directories replace CC and CFLAGS, which -Wgnu and -Woverride object to.
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects serial-tests -Wall -Wno-gnu -Wno-override
                  -Wno-portability])
AM_SILENT_RULES([yes])
AM_EXTRA_RECURSIVE_TARGETS([lint])

KOTORGL_NEED_PROGRAM([CC], [gcc cc], [gcc])
AC_PROG_CC
AC_PROG_LN_S
AM_PROG_AR
AC_PROG_RANLIB
KOTORGL_NEED_PROGRAM([MINGW_CC], [i686-w64-mingw32-gcc], [gcc-mingw-w64-i686-win32])
KOTORGL_NEED_PROGRAM([WINDRES], [i686-w64-mingw32-windres], [binutils-mingw-w64-i686])
KOTORGL_NEED_PROGRAM([WINEGCC], [winegcc winegcc-stable], [wine64-tools])
KOTORGL_NEED_PROGRAM([PYTHON], [python3], [python3])
KOTORGL_NEED_PROGRAM([PKG_CONFIG], [pkg-config pkgconf], [pkg-config])
AC_ARG_VAR([MINGW_CFLAGS], [flags for the Windows compiler, in place of CFLAGS])
: "${MINGW_CFLAGS=-O2 -g1}"

KOTORGL_NEED_DIRECTORY([KHRONOS_DIR], [khronos], [gl.xml], [khronos-api],
    [/usr/share/khronos-api /usr/share/opengl-registry])
KOTORGL_NEED_DIRECTORY([WINE_PE_LIBDIR], [wine-pe-libdir], [libwinecrt0.a], [libwine-dev:i386],
    [/usr/lib/i386-linux-gnu/wine/i386-windows /usr/lib32/wine/i386-windows
     /usr/lib/wine/i386-windows /usr/lib64/wine/i386-windows])
KOTORGL_NEED_DIRECTORY([STB_DIR], [stb], [stb_image_write.h], [libstb-dev], [/usr/include/stb])
KOTORGL_NEED_DIRECTORY([FONT_DIR], [font], [DejaVuSans.ttf], [fonts-dejavu-core],
    [/usr/share/fonts/truetype/dejavu /usr/share/fonts/dejavu-sans-fonts /usr/share/fonts/TTF])
KOTORGL_NEED_ABI([-m32], [gcc-multilib])
KOTORGL_NEED_ABI([-m64], [gcc-multilib])

# For the launchers' lists of games, the hash of the game, and the doctor's report.
KOTORGL_LINK_IN([YAML_LIBS], [yaml], [yaml.h], [yaml_get_version_string], [libyaml-dev])
KOTORGL_LINK_IN([MD_LIBS], [md], [sha2.h], [SHA256Data], [libmd-dev])
KOTORGL_LINK_IN([JANSSON_LIBS], [jansson], [jansson.h], [json_object_update_recursive],
    [libjansson-dev])

# For the archive of "kotorgl report".
KOTORGL_LINK_IN([Z_LIBS], [z], [zlib.h], [deflate], [zlib1g-dev])
saved_libs=$LIBS
LIBS="$Z_LIBS $LIBS"
KOTORGL_LINK_IN([MINIZIP_LIBS], [minizip], [minizip/zip.h], [zipOpen], [libminizip-dev])
LIBS=$saved_libs

# Flatpak and Snap Steam start kotorgl-tool with a C library that may be older than this system's.
AC_ARG_VAR([TOOL_LDFLAGS], [how to link kotorgl-tool; by default statically, if that is possible])
AS_IF([test -z "${TOOL_LDFLAGS+set}"], [
    AC_MSG_CHECKING([whether $CC -static links])
    saved_ldflags=$LDFLAGS
    LDFLAGS="$LDFLAGS -static"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()], [TOOL_LDFLAGS=-static; AC_MSG_RESULT([yes])],
                   [AC_MSG_RESULT([no])])
    LDFLAGS=$saved_ldflags
])

# The doctor's probe opens these libraries as it runs, and needs only their headers.
AC_SUBST([DRM_CFLAGS], [`$PKG_CONFIG --silence-errors --cflags libdrm | sed 's/-I/-isystem /g'`])
KOTORGL_NEED_HEADER([xf86drm.h], [libdrm-dev], [$DRM_CFLAGS])
KOTORGL_NEED_HEADER([GL/glx.h], [libgl-dev])
KOTORGL_NEED_HEADER([X11/extensions/xf86vmode.h], [libxxf86vm-dev], [-include X11/Xlib.h])

# Only "make check" needs these, so their absence stops that and not the build.
MISSING_FOR_TESTS=
KOTORGL_TESTS_NEED([$PKG_CONFIG --exists criterion], [Criterion], [libcriterion-dev])
KOTORGL_TESTS_NEED([command -v wine], [wine], [wine and wine32:i386])
KOTORGL_TESTS_NEED([command -v strace], [strace], [strace])
KOTORGL_TESTS_NEED([command -v Xvfb], [Xvfb], [xvfb])
KOTORGL_TESTS_NEED([command -v openbox], [openbox], [openbox])
KOTORGL_TESTS_NEED([command -v xdotool], [xdotool], [xdotool])
KOTORGL_TESTS_NEED([$PKG_CONFIG --exists xfixes], [libXfixes], [libxfixes-dev])
KOTORGL_TESTS_NEED([command -v glslangValidator], [glslangValidator], [glslang-tools])
AC_SUBST([MISSING_FOR_TESTS])
AC_SUBST([CRITERION_CFLAGS], [`$PKG_CONFIG --silence-errors --cflags criterion`])
AC_SUBST([CRITERION_LIBS], [`$PKG_CONFIG --silence-errors --libs criterion`])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-std=c11 -Wall -Wextra"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([
    Makefile
    dlls/kotorgl/Makefile
    dlls/opengl32/Makefile
    unixlib/Makefile
    packaging/steam-tool/Makefile
    programs/demo/Makefile
    programs/kotorgl/Makefile
    programs/kotorgl/kotorgl.1
    programs/probe/Makefile
    programs/selftest/Makefile
    programs/verify/Makefile
    tests/Makefile
    tests/bench/Makefile
    tests/bench/native/Makefile
    tests/clients/Makefile
    tests/unit/Makefile
    tests/wine/Makefile
])
AC_OUTPUT
