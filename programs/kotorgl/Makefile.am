# The player's command.
AM_CPPFLAGS = -D_GNU_SOURCE
AM_CFLAGS = $(WARNING_CFLAGS)

bin_PROGRAMS = kotorgl
kotorgl_SOURCES = commands.h demo.c environment.c environment.h files.c files.h launch.c launch.h \
    locations.c locations.h main.c own_prefix.c own_prefix.h placement.c placement.h program.c \
    program.h run.c shadow.c shadow.h text.c text.h

BUILT_SOURCES = layout.gen.h
CLEANFILES = $(BUILT_SOURCES)

include setup.am

AM_CPPFLAGS += -I$(top_srcdir)/programs/verify
LDADD = ../doctor/libdoctor.a ../verify/libverify.a
LIBS += $(JANSSON_LIBS) $(MD_LIBS) -lm

man_MANS = kotorgl.1

# bash-completion looks for a file of the command's name.
completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST = completion.bash

install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	$(INSTALL_DATA) $(srcdir)/completion.bash "$(DESTDIR)$(completiondir)/kotorgl"

uninstall-local:
	rm -f "$(DESTDIR)$(completiondir)/kotorgl"

# Worked out on every run, since "make install" may be given other directories than configure was.
layout.gen.h: FORCE
	$(AM_V_at)lines=$$(printf '#define %s_FROM_BINDIR "%s"\n' \
	    PKGLIBDIR "$$(realpath -ms --relative-to="$(bindir)" "$(pkglibdir)")" \
	    PKGDATADIR "$$(realpath -ms --relative-to="$(bindir)" "$(pkgdatadir)")") && \
	    { test "$$lines" = "$$(cat $@ 2>/dev/null)" || echo "$$lines" >$@; }

locations.$(OBJEXT): layout.gen.h

.PHONY: FORCE

include $(top_srcdir)/build-aux/lint.am
