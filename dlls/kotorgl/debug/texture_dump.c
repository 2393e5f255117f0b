/* The image is read back from the driver, which thus does the unpacking and decompressing, and the
 * file shows what it holds. */
#include "debug/texture_dump.h"

#include <string.h>

#include "api/prepare.h"
#include "base/settings.h"
#include "debug/asking.h"
#include "debug/files.h"
#include "debug/frame_folder.h"
#include "debug/pixels.h"
#include "state/texture_units.h"

static struct {
    HANDLE list;
    uint32_t count;
    /* By a texture's serial: the number of the last saved upload to level 0 of its first face. */
    struct name_map first_images;
} uploads;

static struct dump_name file_name(uint32_t upload, GLuint texture, GLenum image_target, GLint level)
{
    static const char *const faces[] = {"-px", "-nx", "-py", "-ny", "-pz", "-nz"};
    GLuint face = image_target - GL_TEXTURE_CUBE_MAP_POSITIVE_X;

    return dump_name("textures/upload-%06u-texture-%u%s-level-%d.png", upload, texture,
                     face < COUNT_OF(faces) ? faces[face] : "", level);
}

void texture_dump_describe(struct text *text, struct texture_origin origin, GLenum image_target)
{
    const struct name_entry *entry = name_map_find(&uploads.first_images, origin.serial);

    if (entry)
        json_string(text, "file",
                    file_name((uintptr_t)entry->value, origin.name, image_target, 0).text);
}

/* GL reads these back as red alone, but samples them as grey. */
static void spread_grey(struct pixels *pixels, GLenum image_target, GLint level)
{
    bool is_intensity = ask_about_image(image_target, level, GL_TEXTURE_INTENSITY_SIZE);

    if (!is_intensity && !ask_about_image(image_target, level, GL_TEXTURE_LUMINANCE_SIZE))
        return;
    for (int i = 0; i < pixels->width * pixels->height; i++)
        memset(&pixels->bytes[4 * i + 1], pixels->bytes[4 * i], is_intensity ? 3 : 2);
}

static void describe_alpha(struct text *text, const struct pixels *pixels)
{
    const int count = pixels->width * pixels->height;
    int lowest = UINT8_MAX, highest = 0, transparent = 0, opaque = 0;
    int64_t sum = 0;

    for (int i = 0; i < count; i++) {
        int alpha = pixels->bytes[4 * i + 3];
        lowest = min(lowest, alpha);
        highest = max(highest, alpha);
        transparent += alpha == 0;
        opaque += alpha == UINT8_MAX;
        sum += alpha;
    }
    json_open(text, "alpha", '{');
    json_integer(text, "min", lowest);
    json_integer(text, "max", highest);
    json_float(text, "mean", (float)((double)sum / count));
    json_integer(text, "transparent", transparent);
    json_integer(text, "opaque", opaque);
    json_integer(text, "partial", count - transparent - opaque);
    json_close(text, '}');
}

static bool save_image(struct text *text, struct context *context, const struct call *call,
                       struct dump_name name)
{
    const GLenum target = call_argument(call, "target", 0);
    const GLint level = call_argument(call, "level", 0);
    const bool has_texels = call_argument(call, "pixels", call_argument(call, "data", 0)) ||
                            (driver.pixel_buffers && ask_integer(GL_PIXEL_UNPACK_BUFFER_BINDING));
    struct pixels pixels = {0};

    if (has_texels && !call->error) {
        send_state(context, NEEDS_BOUND_TEXTURE);
        pixels = pixels_of_image(context, target, level);
    }
    if (pixels.bytes) {
        spread_grey(&pixels, target, level);
        describe_alpha(text, &pixels);
    }
    bool is_saved =
        pixels.bytes && dump_save_png(name.text, pixels.bytes, pixels.width, pixels.height, 4);
    json_string(text, "file", is_saved ? name.text : NULL);
    pixels_free(&pixels);
    return is_saved;
}

static void note_first_image(uint32_t serial, uint32_t upload, bool is_saved)
{
    name_map_remove(&uploads.first_images, serial);
    struct name_entry *entry = is_saved ? name_map_insert(&uploads.first_images, serial) : NULL;
    if (entry)
        entry->value = (void *)(uintptr_t)upload;
}

void texture_dump_after_call(struct context *context, const struct call *call)
{
    struct text text = {0};

    if (!settings.dump_textures || dumping_has_stopped || call_role(call) != ROLE_UPLOAD)
        return;
    const GLenum target = call_argument(call, "target", 0);
    const GLint level = call_argument(call, "level", 0);
    const GLenum bound_target = texture_target_of_image(target);
    if (texture_target_index(bound_target) < 0)
        return;
    if (!uploads.list) {
        dump_remove("textures/upload-*.png");
        uploads.list = dump_create("textures/uploads.jsonl");
    }

    KEEP_ERROR_FLAG(context);
    const struct texture_origin origin =
        bound_texture_origin(context, ask_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0, bound_target);
    json_open(&text, NULL, '{');
    json_integer(&text, "format", DUMP_FORMAT_VERSION);
    json_integer(&text, "upload", ++uploads.count);
    json_integer(&text, "frame", frame_number());
    json_string(&text, "call", call_name(call));
    json_string(&text, "error", call->error ? constant_text(call->error).text : NULL);
    json_integer(&text, "texture", origin.name);
    json_string(&text, "target", constant_text(target).text);
    json_integer(&text, "level", level);
    json_integer(&text, "width", ask_about_image(target, level, GL_TEXTURE_WIDTH));
    json_integer(&text, "height", ask_about_image(target, level, GL_TEXTURE_HEIGHT));
    json_string(&text, "internal_format",
                constant_text(ask_about_image(target, level, GL_TEXTURE_INTERNAL_FORMAT)).text);
    bool is_saved =
        save_image(&text, context, call, file_name(uploads.count, origin.name, target, level));
    if (!level && (target == bound_target || target == GL_TEXTURE_CUBE_MAP_POSITIVE_X) &&
        origin.name && !call->error)
        note_first_image(origin.serial, uploads.count, is_saved);
    text_add(&text, "}\n");
    dump_append(uploads.list, &text);
    text_free(&text);
}
