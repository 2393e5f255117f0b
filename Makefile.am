SUBDIRS = dlls/kotorgl dlls/opengl32 unixlib programs/demo programs/kotorgl tests

EXTRA_DIST = README.md bootstrap docs .ci .clang-format .clang-tidy setup.cfg

clean-local:
	rm -rf lib
