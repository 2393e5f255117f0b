# Checks whose failure names the Debian package that cures it.

# KOTORGL_NEED_PROGRAM(VARIABLE, NAMES, PACKAGE)
AC_DEFUN([KOTORGL_NEED_PROGRAM], [
    AC_ARG_VAR([$1], [path to $2])
    AC_CHECK_PROGS([$1], [$2])
    AS_IF([test -z "$$1"],
          [AC_MSG_ERROR([m4_car(m4_unquote(m4_split([$2]))) is missing; it is in the package $3])])
])

# KOTORGL_NEED_DIRECTORY(VARIABLE, OPTION, FILE, PACKAGE, CANDIDATES)
AC_DEFUN([KOTORGL_NEED_DIRECTORY], [
    AC_ARG_WITH([$2], [AS_HELP_STRING([--with-$2=DIR], [the directory that holds $3])],
                [kotorgl_candidates=$withval], [kotorgl_candidates="m4_normalize([$5])"])
    AC_MSG_CHECKING([for $3])
    $1=
    for kotorgl_directory in $kotorgl_candidates; do
        AS_IF([test -f "$kotorgl_directory/$3"], [$1=$kotorgl_directory; break])
    done
    AC_MSG_RESULT([${$1:-no}])
    AS_IF([test -z "$$1"],
          [AC_MSG_ERROR([$3 is missing; it is in the package $4 (or use --with-$2=DIR)])])
    AC_SUBST([$1])
])

# KOTORGL_NEED_ABI(FLAG, PACKAGE)
AC_DEFUN([KOTORGL_NEED_ABI], [
    AC_MSG_CHECKING([whether $CC $1 links])
    kotorgl_saved_cflags=$CFLAGS
    CFLAGS="$CFLAGS $1"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <errno.h>]])], [AC_MSG_RESULT([yes])],
                   [AC_MSG_RESULT([no])
                    AC_MSG_ERROR([$CC $1 cannot link; it needs the package $2])])
    CFLAGS=$kotorgl_saved_cflags
])

# KOTORGL_NEED_HEADER(HEADER, PACKAGE, [CPPFLAGS])
AC_DEFUN([KOTORGL_NEED_HEADER], [
    kotorgl_saved_cppflags=$CPPFLAGS
    CPPFLAGS="$CPPFLAGS $3"
    AC_CHECK_HEADER([$1], [], [AC_MSG_ERROR([$1 is missing; it is in the package $2])], [ ])
    CPPFLAGS=$kotorgl_saved_cppflags
])

# KOTORGL_LINK_IN(VARIABLE, LIBRARY, HEADER, FUNCTION, PACKAGE)
# Prefers the static library, so that the command needs only libc.
AC_DEFUN([KOTORGL_LINK_IN], [
    AC_ARG_VAR([$1], [how to link lib$2: -l$2 for the shared library; by default statically])
    KOTORGL_NEED_HEADER([$3], [$5])
    AS_IF([test -z "$$1"],
          [AC_CHECK_LIB([:lib$2.a], [$4], [$1=-l:lib$2.a], [$1=-l$2])])
])

# KOTORGL_TESTS_NEED(COMMAND, NAME, PACKAGE)
AC_DEFUN([KOTORGL_TESTS_NEED], [
    AS_IF([$1 >/dev/null 2>&1], [], [
        AC_MSG_WARN([$2 is missing, so "make check" will not run; it is in the package $3])
        MISSING_FOR_TESTS="$MISSING_FOR_TESTS $2 (package $3)"
    ])
])
