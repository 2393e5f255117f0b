SUBDIRS = dlls/kotorgl dlls/opengl32 unixlib packaging/steam-tool programs/demo programs/probe \
    programs/selftest programs/verify programs/kotorgl tests

dist_doc_DATA = CHANGELOG.md COPYING NOTICES.md README.md

EXTRA_DIST = bootstrap docs .ci .clang-format .clang-tidy setup.cfg \
    build-aux/check_includes.py build-aux/in-root.sh build-aux/make-root.sh

include packaging/packages.am
include tests/bench/bench.am
include tests/matrix/matrix.am

# Only kotorgl's own folders go, and only if they are empty.
uninstall-hook:
	for folder in "$(DESTDIR)$(pkglibdir)" "$(DESTDIR)$(pkgdatadir)" "$(DESTDIR)$(docdir)"; do \
	    test ! -d "$$folder" || find "$$folder" -depth -type d -empty -delete || exit 1; \
	done

clean-local:
	rm -rf lib
