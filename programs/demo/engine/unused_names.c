#include "unused_names.h"

#include <string.h>
#include <windows.h>

void fetch_unused_names(void)
{
    char names[] =
        /* NV_register_combiners, and one of NV_register_combiners2 */
        "glCombinerParameterfvNV glCombinerParameterfNV glCombinerParameterivNV "
        "glCombinerParameteriNV glCombinerInputNV glCombinerOutputNV glFinalCombinerInputNV "
        "glGetCombinerInputParameterfvNV glGetCombinerInputParameterivNV "
        "glGetCombinerOutputParameterfvNV glGetCombinerOutputParameterivNV "
        "glGetFinalCombinerInputParameterfvNV glGetFinalCombinerInputParameterivNV "
        "glCombinerStageParameterfvNV "
        /* NV_vertex_program. The game asks for 14, and which ones is not published */
        "glBindProgramNV glDeleteProgramsNV glGenProgramsNV glIsProgramNV glLoadProgramNV "
        "glProgramParameter4fNV glProgramParameter4fvNV glProgramParameters4fvNV glTrackMatrixNV "
        "glVertexAttribPointerNV glVertexAttrib3fNV glVertexAttrib4fNV glGetProgramivNV "
        "glGetProgramStringNV "
        /* NV_vertex_array_range and NV_fence */
        "glFlushVertexArrayRangeNV glVertexArrayRangeNV wglAllocateMemoryNV glDeleteFencesNV "
        "glGenFencesNV glIsFenceNV glTestFenceNV glGetFenceivNV glFinishFenceNV glSetFenceNV "
        /* EXT_vertex_shader, with the game's four misspellings */
        "glBeginVertexShaderEXT glEndVertexShaderEXT glBindVertexShaderEXT glGenVertexShadersEXT "
        "glDeleteVertexShadersEXT glShaderOp1EXT glShaderOp2EXT glShaderOp3EXT glSwizzleEXT "
        "glWriteMaskEXT glInsertComponentEXT glExtractComponentEXT glGenSymbolsEXT "
        "glSetInvariantEXT glSetLocalConstantEXT glVariantbvEXT glVariantsvEXT glVariantivEXT "
        "glVariantfvEXT glVariantdvEXT glVariantubEXT glVariantusEXT glVariantuiEXT "
        "glVariantPointerEXT glEnableVariantClientStateEXT glDisableVariantClientStateEXT "
        "glBindLightParameterEXT glBindMaterialParameterEXT glBindTexGenParameterEXT "
        "glBindTextureUnitParameterEXT glBindParameterEXT glIsVariantEnabledEXT "
        "glGetVariantBooleanvEXT glGetVariantIntegervEXT glGetVariantFloatvEXT "
        "glGetVariantPointervEXT glGetInvariantBooleanvEXT glGetInvariantIntegervEXT "
        "glGetInvariantFloatvEXT glGetLocalConstantBooleanvEXT glGetLocalConstantIntegervEXT "
        "glGetLocalConstantFloatvEXT "
        /* ATI_pn_triangles and WGL_ARB_buffer_region */
        "glPNTrianglesiATI glPNTrianglesfATI wglCreateBufferRegionARB wglDeleteBufferRegionARB "
        "wglSaveBufferRegionARB wglRestoreBufferRegionARB ";

    for (const char *name = strtok(names, " "); name; name = strtok(NULL, " "))
        wglGetProcAddress(name);
}
