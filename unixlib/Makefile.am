# One library for 32-bit Wine and one for new WoW64. Neither links to GL or to Wine.
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/dlls/kotorgl -I$(top_builddir)/dlls/kotorgl
AM_CFLAGS = $(WARNING_CFLAGS) -fPIC -fvisibility=hidden
LDADD = -l:libdl.so.2

noinst_PROGRAMS = i386.so x86_64.so

i386_so_SOURCES = unixlib.c
i386_so_CFLAGS = $(AM_CFLAGS) -m32
i386_so_LDFLAGS = -shared -Wl,--no-as-needed

x86_64_so_SOURCES = unixlib.c
x86_64_so_CFLAGS = $(AM_CFLAGS) -m64
x86_64_so_LDFLAGS = $(i386_so_LDFLAGS)

STAGED = i386-unix/kotorgl.so x86_64-unix/kotorgl.so
include $(top_srcdir)/build-aux/stage.am
include $(top_srcdir)/build-aux/lint.am

$(stagedir)/%-unix/kotorgl.so: %.so
	$(STAGE)
