/* The extension entry points, and the game's tests of what the driver can do. */
#pragma once

#include <stdbool.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>
#include <GL/wglext.h>

#define ENTRY_POINTS(F)                                                      \
    F(PFNGLACTIVETEXTUREARBPROC, glActiveTextureARB)                         \
    F(PFNGLCLIENTACTIVETEXTUREARBPROC, glClientActiveTextureARB)             \
    F(PFNGLMULTITEXCOORD2FARBPROC, glMultiTexCoord2fARB)                     \
    F(PFNGLBINDBUFFERARBPROC, glBindBufferARB)                               \
    F(PFNGLGENBUFFERSARBPROC, glGenBuffersARB)                               \
    F(PFNGLDELETEBUFFERSARBPROC, glDeleteBuffersARB)                         \
    F(PFNGLBUFFERDATAARBPROC, glBufferDataARB)                               \
    F(PFNGLBUFFERSUBDATAARBPROC, glBufferSubDataARB)                         \
    F(PFNGLMAPBUFFERARBPROC, glMapBufferARB)                                 \
    F(PFNGLUNMAPBUFFERARBPROC, glUnmapBufferARB)                             \
    F(PFNGLGETBUFFERPARAMETERIVARBPROC, glGetBufferParameterivARB)           \
    F(PFNGLGENPROGRAMSARBPROC, glGenProgramsARB)                             \
    F(PFNGLBINDPROGRAMARBPROC, glBindProgramARB)                             \
    F(PFNGLPROGRAMSTRINGARBPROC, glProgramStringARB)                         \
    F(PFNGLDELETEPROGRAMSARBPROC, glDeleteProgramsARB)                       \
    F(PFNGLISPROGRAMARBPROC, glIsProgramARB)                                 \
    F(PFNGLPROGRAMENVPARAMETER4FARBPROC, glProgramEnvParameter4fARB)         \
    F(PFNGLVERTEXATTRIBPOINTERARBPROC, glVertexAttribPointerARB)             \
    F(PFNGLENABLEVERTEXATTRIBARRAYARBPROC, glEnableVertexAttribArrayARB)     \
    F(PFNGLDISABLEVERTEXATTRIBARRAYARBPROC, glDisableVertexAttribArrayARB)   \
    F(PFNGLGENFRAGMENTSHADERSATIPROC, glGenFragmentShadersATI)               \
    F(PFNGLBINDFRAGMENTSHADERATIPROC, glBindFragmentShaderATI)               \
    F(PFNGLDELETEFRAGMENTSHADERATIPROC, glDeleteFragmentShaderATI)           \
    F(PFNGLBEGINFRAGMENTSHADERATIPROC, glBeginFragmentShaderATI)             \
    F(PFNGLENDFRAGMENTSHADERATIPROC, glEndFragmentShaderATI)                 \
    F(PFNGLPASSTEXCOORDATIPROC, glPassTexCoordATI)                           \
    F(PFNGLSAMPLEMAPATIPROC, glSampleMapATI)                                 \
    F(PFNGLCOLORFRAGMENTOP1ATIPROC, glColorFragmentOp1ATI)                   \
    F(PFNGLCOLORFRAGMENTOP2ATIPROC, glColorFragmentOp2ATI)                   \
    F(PFNGLCOLORFRAGMENTOP3ATIPROC, glColorFragmentOp3ATI)                   \
    F(PFNGLALPHAFRAGMENTOP1ATIPROC, glAlphaFragmentOp1ATI)                   \
    F(PFNGLALPHAFRAGMENTOP2ATIPROC, glAlphaFragmentOp2ATI)                   \
    F(PFNGLALPHAFRAGMENTOP3ATIPROC, glAlphaFragmentOp3ATI)                   \
    F(PFNGLSETFRAGMENTSHADERCONSTANTATIPROC, glSetFragmentShaderConstantATI) \
    F(PFNGLCOMPRESSEDTEXIMAGE2DARBPROC, glCompressedTexImage2DARB)           \
    F(PFNWGLGETEXTENSIONSSTRINGARBPROC, wglGetExtensionsStringARB)           \
    F(PFNWGLCHOOSEPIXELFORMATARBPROC, wglChoosePixelFormatARB)               \
    F(PFNWGLGETPIXELFORMATATTRIBIVARBPROC, wglGetPixelFormatAttribivARB)     \
    F(PFNWGLCREATEPBUFFERARBPROC, wglCreatePbufferARB)                       \
    F(PFNWGLGETPBUFFERDCARBPROC, wglGetPbufferDCARB)                         \
    F(PFNWGLRELEASEPBUFFERDCARBPROC, wglReleasePbufferDCARB)                 \
    F(PFNWGLDESTROYPBUFFERARBPROC, wglDestroyPbufferARB)                     \
    F(PFNWGLMAKECONTEXTCURRENTARBPROC, wglMakeContextCurrentARB)             \
    F(PFNWGLBINDTEXIMAGEARBPROC, wglBindTexImageARB)                         \
    F(PFNWGLRELEASETEXIMAGEARBPROC, wglReleaseTexImageARB)                   \
    F(PFNWGLSWAPINTERVALEXTPROC, wglSwapIntervalEXT)

#define DECLARE_ENTRY_POINT(type, name) extern type name;
ENTRY_POINTS(DECLARE_ENTRY_POINT)

struct gates {
    bool multisample; /* from the probe */
    bool ati, bumpy_shiny, screen_effects, soft_shadows, vertex_buffers, compression;
};

extern struct gates gates;

/* Both need a current context. Like the game, they check no pointer but the one that gives the WGL
 * extensions, and keep the first context's answers for the life of the process. */
void probe_extensions(void);
void load_extensions(void);
