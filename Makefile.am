SUBDIRS = dlls/kotorgl dlls/opengl32 unixlib programs/demo programs/kotorgl tests

EXTRA_DIST = README.md bootstrap docs .ci .clang-format .clang-tidy setup.cfg

include tests/matrix/matrix.am

clean-local:
	rm -rf lib
