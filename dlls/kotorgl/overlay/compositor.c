/* A pass has no blending, so what lies behind a sheet is copied, and a program mixes the two. */
#include "overlay/compositor.h"

#include "base/log.h"
#include "frame/brightness.h"
#include "frame/internal_textures.h"
#include "frame/pass.h"
#include "frame/resolve.h"
#include "state/errors.h"
#include "state/programs.h"
#include "state/texture_units.h"

/* A canvas has its top row first. */
static const char program_text[] = "!!ARBfp1.0\n"
                                   "TEMP place, sheet, behind;\n"
                                   "MAD place, fragment.texcoord[0], {1, -1, 0, 0}, {0, 1, 0, 1};\n"
                                   "TEX sheet, place, texture[0], 2D;\n"
                                   "TEX behind, fragment.texcoord[0], texture[1], 2D;\n"
                                   "SUB sheet.w, 1, sheet.w;\n"
                                   "MAD result.color.xyz, behind, sheet.w, sheet;\n"
                                   "MOV result.color.w, behind;\n"
                                   "END\n";

struct sheet_textures {
    struct driver_object image, behind;
    SIZE size;
    uint32_t version;
};

struct compositor {
    bool has_failed;
    struct driver_object program;
    struct sheet_textures textures[SHEET_COUNT];
};

static void delete_textures(struct context *context, struct sheet_textures *textures)
{
    internal_texture_delete(context, &textures->image);
    internal_texture_delete(context, &textures->behind);
    *textures = (struct sheet_textures){0};
}

static void destroy_compositor(struct context *context, void *data)
{
    struct compositor *compositor = data;

    program_delete_internal(context, &compositor->program);
    for (int i = 0; i < SHEET_COUNT; i++)
        delete_textures(context, &compositor->textures[i]);
}

static struct context_part compositor_part = {.size = sizeof(struct compositor),
                                              .destroy = destroy_compositor};

static bool upload(struct context *context, struct sheet_textures *textures,
                   const struct canvas *canvas)
{
    const struct texture_shape shape = {TARGET_2D, GL_RGBA8, canvas->width, canvas->height, 1, 0};
    struct overrides overrides;

    if (textures->image.name && textures->version == canvas->version)
        return true;
    internal_calls_begin(context);
    if (textures->size.cx != shape.width || textures->size.cy != shape.height) {
        delete_textures(context, textures);
        textures->behind = internal_texture_create(context, &shape);
        textures->image = internal_texture_create(context, &shape);
        textures->size = (SIZE){shape.width, shape.height};
    }
    textures->version = canvas->version;
    texture_bind_internal(context, 0, TARGET_2D, textures->image.name);
    overrides_apply(context, &overrides, OVERRIDE_UPLOADS | OVERRIDE_TRANSFER);
    host.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, shape.width, shape.height, GL_RGBA,
                         GL_UNSIGNED_BYTE, canvas->pixels);
    overrides_undo(&overrides);
    return !internal_calls_end();
}

static void draw_sheet(struct context *context, struct surface *window,
                       const struct compositor *compositor, const struct sheet_textures *textures,
                       const struct sheet *sheet)
{
    const SIZE size = textures->size;
    const POINT corner = {sheet->place.x, sheet->window.cy - sheet->place.y - size.cy};
    struct overrides overrides;

    resolve_bind_for_reading(context, window, GL_BACK);
    pass_begin(context, &overrides, OVERRIDE_TRANSFER);
    texture_bind_internal(context, 0, TARGET_2D, textures->behind.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, corner.x, corner.y, size.cx, size.cy);
    pass_end(context, &overrides);
    pass_draw(context, &(struct pass){.corner = corner,
                                      .size = size,
                                      .program = compositor->program,
                                      .textures = {textures->image.name, textures->behind.name},
                                      .span = {1, 1}});
}

static bool is_shown(const struct sheet *sheet)
{
    return sheet && sheet->canvas.pixels;
}

static bool prepare(struct context *context, struct compositor *compositor,
                    const struct sheet *const sheets[SHEET_COUNT])
{
    if (!compositor->program.name)
        compositor->program = program_load(context, STAGE_FRAGMENT, program_text, "the overlay");
    for (int i = 0; i < SHEET_COUNT; i++) {
        if (is_shown(sheets[i]) && !upload(context, &compositor->textures[i], &sheets[i]->canvas))
            return false;
    }
    return compositor->program.name;
}

bool compositor_draw(struct context *context, struct surface *window,
                     const struct sheet *const sheets[SHEET_COUNT])
{
    struct compositor *compositor = find_part(context, &compositor_part);
    bool has_sheet = false;

    for (int i = 0; i < SHEET_COUNT; i++) {
        has_sheet |= is_shown(sheets[i]);
        if (compositor && !is_shown(sheets[i]) && compositor->textures[i].image.name)
            delete_textures(context, &compositor->textures[i]);
    }
    if (!has_sheet)
        return true;
    if (!(compositor = obtain_part(context, &compositor_part)) || compositor->has_failed)
        return false;
    if (!prepare(context, compositor, sheets)) {
        compositor->has_failed = true;
        LOG_ONCE(LOG_WARN, "no notice, HUD or panel, because the driver cannot draw them");
        return false;
    }
    const bool may_draw = brightness_keep_frame(context, window);
    for (int i = 0; may_draw && i < SHEET_COUNT; i++) {
        if (is_shown(sheets[i]))
            draw_sheet(context, window, compositor, &compositor->textures[i], sheets[i]);
    }
    return may_draw;
}
