#include "emulate/ati/program_text.h"

#include <stdlib.h>

#include "emulate/ati/specialize.h"
#include "emulate/ati/translate.h"

char *ati_program_text(const struct shader_definition *definition,
                       const struct ati_variant *variant)
{
    if (definition->source)
        return ati_specialize(definition->source, variant);

    char *text = malloc(ATI_MAX_PROGRAM_TEXT);
    if (text)
        ati_translate(&definition->shader, variant, text, ATI_MAX_PROGRAM_TEXT);
    return text;
}
