#include "host/capabilities.h"

#include <string.h>

#include "base/log.h"
#include "host/host.h"

enum { MAX_UNITS = 256 };

struct capabilities driver;

bool has_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = strstr(list, word); at; at = strstr(at + length, word)) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}

bool driver_has(int version, const char *extension)
{
    return (version && driver.version >= version) || has_word(driver.extensions, extension);
}

static const char *get_string(GLenum name)
{
    const char *text = (const char *)host.glGetString(name);
    return text ? text : "";
}

static GLint get_limit(GLenum name)
{
    GLint value = 0;
    host.glGetIntegerv(name, &value);
    return value;
}

static bool find_arb_programs(void)
{
    return has_word(driver.extensions, "GL_ARB_fragment_program") &&
           has_word(driver.extensions, "GL_ARB_vertex_program") && HOST_HAS(glActiveTexture) &&
           HOST_HAS(glGenProgramsARB) && HOST_HAS(glDeleteProgramsARB) &&
           HOST_HAS(glBindProgramARB) && HOST_HAS(glIsProgramARB) && HOST_HAS(glProgramStringARB) &&
           HOST_HAS(glProgramEnvParameter4fvARB) && HOST_HAS(glMultiTexCoord4f);
}

/* Wine gives a function if either the version or the extension string has it. */
static bool find_framebuffers(void)
{
    return HOST_HAS(glGenFramebuffers) && HOST_HAS(glDeleteFramebuffers) &&
           HOST_HAS(glBindFramebuffer) && HOST_HAS(glIsFramebuffer) &&
           HOST_HAS(glFramebufferTexture1D) && HOST_HAS(glFramebufferTexture2D) &&
           HOST_HAS(glCheckFramebufferStatus) && HOST_HAS(glBlitFramebuffer) &&
           HOST_HAS(glGenerateMipmap) && HOST_HAS(glDrawBuffers);
}

static bool find_array_calls(void)
{
    return HOST_HAS(glClientActiveTexture) && HOST_HAS(glDrawRangeElements) &&
           HOST_HAS(glBindBuffer) && HOST_HAS(glVertexAttribPointerARB) &&
           HOST_HAS(glEnableVertexAttribArrayARB) && HOST_HAS(glDisableVertexAttribArrayARB);
}

static void find_functions(void)
{
    driver.array_calls = find_array_calls();
    driver.arb_programs = find_arb_programs();
    driver.framebuffers = find_framebuffers();
    driver.multisample_textures = HOST_HAS(glTexImage2DMultisample);
    driver.pixel_buffers = driver_has(21, "GL_ARB_pixel_buffer_object") && HOST_HAS(glBindBuffer);
    driver.glsl = driver.version >= 20 && HOST_HAS(glUseProgram);
    driver.pipelines = HOST_HAS(glBindProgramPipeline);
    driver.samplers = HOST_HAS(glBindSampler) && HOST_HAS(glGenSamplers) &&
                      HOST_HAS(glSamplerParameteri) && HOST_HAS(glDeleteSamplers);
    driver.indexed_blend = HOST_HAS(glEnablei) && HOST_HAS(glDisablei) && HOST_HAS(glColorMaski);
    driver.indexed_viewports = driver.indexed_blend && HOST_HAS(glViewportIndexedfv);
    driver.depth_bounds = has_word(driver.extensions, "GL_EXT_depth_bounds_test");
}

static void find_limits(void)
{
    driver.fixed_function_units = get_limit(GL_MAX_TEXTURE_UNITS);
    driver.coordinate_sets = get_limit(GL_MAX_TEXTURE_COORDS);
    driver.image_units = get_limit(GL_MAX_TEXTURE_IMAGE_UNITS);
    GLint combined_units = get_limit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    driver.units = max(max(driver.coordinate_sets, driver.image_units), combined_units);
    driver.units = min(driver.units, MAX_UNITS);
    driver.texture_size = get_limit(GL_MAX_TEXTURE_SIZE);
    driver.cube_map_size = get_limit(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    driver.attribute_stack_depth = get_limit(GL_MAX_ATTRIB_STACK_DEPTH);
    driver.anisotropy = get_limit(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT);
    if (driver.multisample_textures)
        driver.texture_samples =
            min(get_limit(GL_MAX_COLOR_TEXTURE_SAMPLES), get_limit(GL_MAX_DEPTH_TEXTURE_SAMPLES));
    /* An old driver may not know one of these names. The context is new, so no error is lost. */
    host.glGetError();
}

bool capabilities_detect(void)
{
    driver.extensions = _strdup(get_string(GL_EXTENSIONS));
    if (!driver.extensions)
        return false;

    const char *version = get_string(GL_VERSION);
    if (strlen(version) >= 3)
        driver.version = (version[0] - '0') * 10 + (version[2] - '0');
    log_line(LOG_INFO, "driver: %s, OpenGL %s", get_string(GL_RENDERER), version);
    driver.is_mesa = strstr(version, "Mesa");
    driver.is_zink = strstr(get_string(GL_RENDERER), "zink");
    driver.is_zink_22 = driver.is_zink && strstr(version, "Mesa 22.");
    find_functions();
    find_limits();
    return true;
}
