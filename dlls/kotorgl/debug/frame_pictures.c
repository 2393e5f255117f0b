#include "debug/frame_pictures.h"

#include "debug/files.h"
#include "debug/frame_folder.h"
#include "debug/hidden_state.h"
#include "debug/pixels.h"
#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/storage.h"
#include "emulate/pbuffer/views.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/texture_units.h"

/* In this frame, by the pbuffer's id. */
static struct {
    struct name_map save_counts, unsaved;
} pictures;

void pictures_start_frame(void)
{
    name_map_free(&pictures.save_counts);
    name_map_free(&pictures.unsaved);
}

static void save(struct pixels pixels, const char *name, const char *target)
{
    if (pixels_save_picture(&pixels, dump_name("%s/%s", frame_folder(), name).text)) {
        struct text *event = frame_event_begin("picture");
        json_string(event, "file", dump_name("%s.png", name).text);
        json_string(event, "alpha_file", dump_name("%s-alpha.png", name).text);
        json_string(event, "target", target);
        json_integer(event, "width", pixels.width);
        json_integer(event, "height", pixels.height);
        frame_event_end();
    }
    pixels_free(&pixels);
}

static void save_pbuffer(struct pixels pixels, uint32_t id)
{
    struct name_entry *entry = name_map_insert(&pictures.save_counts, id);
    uintptr_t count = entry ? (uintptr_t)entry->value + 1 : 1;

    if (entry)
        entry->value = (void *)count;
    const unsigned number = pbuffer_number(id);
    save(pixels, dump_name(count > 1 ? "pbuffer-%u-pass-%u" : "pbuffer-%u", number, count).text,
         dump_name("pbuffer %u", number).text);
}

void pictures_note_write(const struct context *context)
{
    if (is_on_pbuffer(&context->framebuffers.draw))
        name_map_insert(&pictures.unsaved, drawn_view(context)->pbuffer_id);
}

void pictures_save_drawn_pbuffer(struct context *context)
{
    struct pbuffer_view *view = drawn_view(context);
    bool is_front = names_front_buffer(context->framebuffers.draw_buffers.names[0]);

    if (!view || !name_map_find(&pictures.unsaved, view->pbuffer_id))
        return;
    name_map_remove(&pictures.unsaved, view->pbuffer_id);
    save_pbuffer(pixels_of_surface(context, &view->surface, is_front ? GL_FRONT : GL_BACK),
                 view->pbuffer_id);
}

void pictures_save_other_pbuffers(struct context *context)
{
    for (const struct pbuffer_storage *storage = all_storages; storage; storage = storage->next) {
        const struct pbuffer *pbuffer = pbuffer_by_id(storage->pbuffer_id);
        if (!pbuffer || storage->share_group != context->share_group ||
            name_map_find(&pictures.save_counts, pbuffer->id))
            continue;

        struct texture_image image = storage_image(storage, pbuffer->front, pbuffer->choice);
        storage_resolve_in(context, storage, false);
        texture_bind_internal(context, 0, storage->layout.color.target, image.texture);
        save_pbuffer(pixels_of_image(context, image.target, image.level), pbuffer->id);
    }
}

void pictures_save_window(struct context *context, struct surface *window, const char *name)
{
    save(pixels_of_surface(context, window, GL_BACK), name, "window");
}
