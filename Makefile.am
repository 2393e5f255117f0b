SUBDIRS = dlls/kotorgl dlls/opengl32 unixlib packaging/steam-tool programs/demo programs/verify \
    programs/doctor programs/kotorgl tests

EXTRA_DIST = README.md bootstrap docs .ci .clang-format .clang-tidy setup.cfg \
    build-aux/in-root.sh build-aux/make-root.sh

include tests/matrix/matrix.am

clean-local:
	rm -rf lib
