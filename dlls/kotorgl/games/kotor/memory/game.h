/* The few objects and routines of swkotor.exe 1.0.3 that repairs use. Valid only once the
 * executable has been recognised. */
#pragma once

#include <stdint.h>

struct game_texture;

struct game_texture_methods {
    void *before_is_normal_map[0x20 / 4];
    uint8_t(__attribute__((thiscall)) * is_normal_map)(struct game_texture *texture);
    void *before_bind[(0xb4 - 0x24) / 4];
    /* On the selected unit; also switches cube mapping on or off to suit. */
    void(__attribute__((thiscall)) * bind)(struct game_texture *texture);
};

struct game_texture {
    const struct game_texture_methods *methods;
};

struct game_material {
    void *before_bump_map[0x10 / 4];
    struct game_texture *bump_map; /* or NULL */
};

typedef void (*game_dispatcher)(int mode, struct game_texture *, struct game_texture *,
                                struct game_texture *, struct game_texture *);

#define GAME_SELECT_UNIT ((void (*)(int unit))0x0041fe80)
#define GAME_ATI_SHADERS_DISABLED ((uint8_t(*)(void))0x0045f5a0) /* opens the bump branches */
#define GAME_BUMPY_SHINY_AVAILABLE ((int (*)(void))0x0045f680)
#define GAME_ATI_DISPATCHER ((game_dispatcher)0x0047a2f0)

#define GAME_MATERIAL_ALPHA ((const volatile float *)0x0078e8b8)
#define GAME_DISPATCHER ((game_dispatcher volatile *)0x007a47e0)
