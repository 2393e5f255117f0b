SUBDIRS = . unit clients bench wine

check-local:
	@test -z "$(MISSING_FOR_TESTS)" || \
	    { echo "The tests need:$(MISSING_FOR_TESTS). Install that, then run configure." >&2; exit 1; }
