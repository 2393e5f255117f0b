# The files from which "kotorgl steam-tool" makes the compatibility tool.
tooldir = $(pkgdatadir)/steam-tool
dist_tool_DATA = compatibilitytool.vdf toolmanifest.vdf
dist_tool_SCRIPTS = proton run

# As with lib/kotorgl, the build tree holds them where an installed one does.
stagedir = $(top_builddir)/share/kotorgl/steam-tool

all-local: $(addprefix $(stagedir)/,$(dist_tool_DATA) $(dist_tool_SCRIPTS))

$(stagedir)/%: $(srcdir)/%
	$(AM_V_at)$(MKDIR_P) $(@D) && rm -f $@ && cp $< $@

clean-local:
	rm -rf $(top_builddir)/share
