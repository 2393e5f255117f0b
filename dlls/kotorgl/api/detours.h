/* Shader mods detour these two entry points, and refuse one that has a relative branch or call in
 * its first five bytes. The attribute makes those bytes the same whatever the optimiser does. */
#pragma once

#include "host/gl.h"

#if __has_attribute(ms_hook_prologue)
__attribute__((ms_hook_prologue)) PROC WINAPI entry_wglGetProcAddress(LPCSTR name);
__attribute__((ms_hook_prologue)) void WINAPI entry_glProgramStringARB(GLenum target, GLenum format,
                                                                       GLsizei len,
                                                                       const void *string);
#endif
