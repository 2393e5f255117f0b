/* A library that is preloaded beneath Wine, and changes how the driver behaves, on GLX or on EGL.
 * MOCK_DRIVER names the traits to take on, besides counting and the controls, which are always
 * there. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "controls.h"

/* The build needs no GL headers, so here is what the mock uses of them. */
typedef unsigned GLenum;
typedef unsigned long GLXDrawable;
enum {
    GL_DEPTH_BUFFER_BIT = 0x100,
    GL_STENCIL_BUFFER_BIT = 0x400,
    GL_FRONT_LEFT = 0x400,
    GL_BACK_LEFT = 0x402,
    GL_FRONT = 0x404,
    GL_BACK = 0x405,
    GL_OUT_OF_MEMORY = 0x505,
    GL_DRAW_BUFFER = 0xc01,
    GL_SCISSOR_TEST = 0xc11,
    GL_MAX_TEXTURE_SIZE = 0xd33,
    GL_TEXTURE_1D = 0xde0,
    GL_TEXTURE_2D = 0xde1,
    GL_EXTENSIONS = 0x1f03,
    GL_NEAREST = 0x2600,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_RGBA8 = 0x8058,
    GL_TEXTURE_3D = 0x806f,
    GL_SAMPLES = 0x80a9,
    GL_DEPTH_STENCIL_ATTACHMENT = 0x821a,
    GL_TEXTURE0 = 0x84c0,
    GL_ACTIVE_TEXTURE = 0x84e0,
    GL_MAX_TEXTURE_UNITS = 0x84e2,
    GL_TEXTURE_CUBE_MAP = 0x8513,
    GL_BUFFER_SIZE = 0x8764,
    GL_DEPTH24_STENCIL8 = 0x88f0,
    GL_DRAW_FRAMEBUFFER_BINDING = 0x8ca6,
    GL_READ_FRAMEBUFFER = 0x8ca8,
    GL_DRAW_FRAMEBUFFER = 0x8ca9,
    GL_READ_FRAMEBUFFER_BINDING = 0x8caa,
    GL_COLOR_ATTACHMENT0 = 0x8ce0,
    GL_FRAMEBUFFER = 0x8d40,
    GL_RENDERBUFFER = 0x8d41,
};

#define ALWAYS ""
#define TRAFFIC "traffic"
/* Proton does this inside Wine, so kotorgl.so gets past it. */
#define PROTON "proton"

struct hook {
    struct hook *next;
    const char *trait, *name;
    void *replacement, *original_address;
};

bool has_trait(const char *trait);
void register_hook(struct hook *hook);

/* Defines a replacement for a function. The body may call next_NAME. */
#define HOOK(trait, result, name, ...)                                          \
    static result (*next_##name)(__VA_ARGS__);                                  \
    static result mock_##name(__VA_ARGS__);                                     \
    __attribute__((constructor)) static void register_##name(void)              \
    {                                                                           \
        static struct hook hook = {0, trait, #name, mock_##name, &next_##name}; \
        register_hook(&hook);                                                   \
    }                                                                           \
    static result mock_##name(__VA_ARGS__)

/* Calls the real driver, with integers and pointers only. */
void *driver_function(const char *name);
#define DRIVER(name, ...) ((void (*)())driver_function(#name))(__VA_ARGS__)

int driver_integer(GLenum name);
bool is_in_unixlib(const void *address);

/* For the current context. Without a drawable, the size is 0. */
void proton_enter(void *context, uintptr_t drawable, int width, int height);
void proton_present(void);
void proton_forget_context(void *context);
