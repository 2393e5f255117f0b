#include "extensions.h"

#include <string.h>

#define EXTENSION(type, name) type name;
#include "extension_list.gen.h"
#undef EXTENSION

void load_extensions(void)
{
    static const struct {
        const char *name;
        void *pointer;
    } entries[] = {
#define EXTENSION(type, name) {#name, &(name)},
#include "extension_list.gen.h"
    };

    for (size_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        PROC address = wglGetProcAddress(entries[i].name);
        memcpy(entries[i].pointer, &address, sizeof address);
    }
}

bool has_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; at && (at = strstr(at, word)); at += length) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}
