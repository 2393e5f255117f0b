#include "debug/program_dump.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/settings.h"
#include "debug/files.h"
#include "debug/listing.h"
#include "emulate/ati/program_text.h"
#include "emulate/ati/variants.h"
#include "state/context.h"
#include "state/quirks.h"

struct loaded_text {
    uint32_t checksum;
    bool is_repaired, is_refused;
};

/* By the program's serial, which unlike its name is never used again. */
static struct name_map loaded_texts;

static const char notes[] =
    "# To replace the shader, edit this file and put it in kotorgl-shaders beside the game.\n"
    "# program.env[n] is the game's constant n. The layer adds the fog, and gives each sample\n"
    "# the target that is enabled on its unit, whichever is written here.\n";

static void save_text(struct dump_name name, struct text *text)
{
    if (!text->is_cut)
        dump_save(name.text, text->bytes, text->length);
    text_free(text);
}

static void dump_translation(const struct shader_definition *definition, const char *label)
{
    const struct dump_name name = dump_name("%s.fp", label);
    struct text text = {0};

    /* A replacement has its own file. If dump_dir is the folder of replacements, a file there may
     * be a modder's, and is never overwritten. */
    if (!definition->shader.drawable || definition->source ||
        dump_exists_in_folder(name.text, L"kotorgl-shaders"))
        return;
    char *program = ati_program_text(definition, &definition->usual_variant);
    if (!program)
        return;
    int header = (int)strcspn(program, "\n") + 1;
    text_add(&text, "%.*s%s%s", header, program, definition->name ? notes : "", program + header);
    save_text(name, &text);
    free(program);
}

static void dump_shader(const struct ati_state *ati)
{
    const struct shader_definition *definition = &ati->bound->definition;
    const struct shader_label label = ati_shader_label(ati->bound);
    const struct ati_shader *given = &ati->builder.shader;
    struct text text = {0};

    text_add(&text, "# kotorgl listing, format %d\n# %s, as the program defined it%s\n",
             DUMP_FORMAT_VERSION, label.text, given->drawable ? "" : "; it is invalid");
    list_shader(&text, given);
    if (definition->source) {
        text_add(&text, "\n# The layer draws with its replacement.\n");
    } else if (given->drawable && !definition->shader.drawable) {
        text_add(&text, "\n# It is disabled.\n");
    } else if (memcmp(given->passes, definition->shader.passes, sizeof given->passes) != 0) {
        text_add(&text, "\n# As the layer corrects it, which is what %s.fp translates\n",
                 label.text);
        list_shader(&text, &definition->shader);
    }
    save_text(dump_name("%s.txt", label.text), &text);
    dump_translation(definition, label.text);
}

static uint32_t vertex_program_serial(const struct context *context)
{
    const struct object *program = context->programs.bound[STAGE_VERTEX];
    return program ? program->own.serial : 0;
}

static void remember(const struct context *context, struct loaded_text loaded)
{
    struct name_entry *entry = name_map_insert(&loaded_texts, vertex_program_serial(context));

    if (entry && !entry->value)
        entry->value = malloc(sizeof loaded);
    if (entry && entry->value)
        *(struct loaded_text *)entry->value = loaded;
}

static void note_vertex_program(const struct context *context, const struct call *call)
{
    const char *given = (const char *)(uintptr_t)call_argument(call, "string", 0);
    const GLsizei length = call_argument(call, "len", 0);

    if (call_argument(call, "target", 0) != GL_VERTEX_PROGRAM_ARB || length <= 0 || !given)
        return;
    /* The profile keeps its rewrites, so asking again gives the one that was just loaded. */
    char *repaired =
        quirks.rewrite_vertex_program ? quirks.rewrite_vertex_program(given, length) : NULL;
    const struct loaded_text loaded = {checksum_of(given, length), repaired, call->error};

    remember(context, loaded);
    if (settings.dump_programs) {
        const struct dump_name name = dump_name("vertex-%08x.repaired.vp", loaded.checksum);

        dump_save(dump_name("vertex-%08x.vp", loaded.checksum).text, given, length);
        if (repaired)
            dump_save(name.text, repaired, strlen(repaired));
        else
            dump_remove(name.text);
    }
    free(repaired);
}

void program_dump_after_call(struct context *context, const struct call *call)
{
    if (settings.dump_programs && call->ends_definition)
        dump_shader(ati_state(context));
    if (CALL_IS(call, glProgramStringARB))
        note_vertex_program(context, call);
}

void program_dump_describe(struct text *text, const struct context *context)
{
    const struct name_entry *entry = name_map_find(&loaded_texts, vertex_program_serial(context));
    const struct loaded_text *loaded = entry ? entry->value : NULL;

    if (!loaded)
        return;
    json_string(text, "text", dump_name("vertex-%08x", loaded->checksum).text);
    json_boolean(text, "repaired", loaded->is_repaired);
    json_boolean(text, "refused", loaded->is_refused);
}
