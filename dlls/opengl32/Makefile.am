# A native opengl32.dll whose exports all forward to kotorgl.dll. The builtin cannot have this
# name itself, because Wine would find its own first.
include $(top_srcdir)/build-aux/pe.am

AM_CPPFLAGS = -I$(top_srcdir)/dlls/kotorgl
EXPORT_LIST = $(top_builddir)/dlls/kotorgl/opengl32.def

noinst_PROGRAMS = opengl32.dll
opengl32_dll_SOURCES = marker.c
opengl32_dll_LDFLAGS = -shared -nostdlib -s -Wl,-e,0 -Wl,--no-insert-timestamp
opengl32_dll_LDADD = $(EXPORT_LIST) import.def

# One import makes Wine start the layer together with the forwarder. A forward alone does not, so a
# mod that started earlier could call into the layer before its DllMain.
MOSTLYCLEANFILES = import.def
import.def: Makefile
	$(AM_V_GEN)echo 'IMPORTS start_the_layer = kotorgl.dll.wglGetCurrentContext' >$@

STAGED = ./opengl32.dll
include $(top_srcdir)/build-aux/stage.am

$(stagedir)/./opengl32.dll: opengl32.dll
	$(STAGE)
