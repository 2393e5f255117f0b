#include "heap.h"

#include "client.h"

static void *(*real_malloc)(size_t), *(*real_calloc)(size_t, size_t);
static void *(*real_realloc)(void *, size_t);
static char *(*real_strdup)(const char *);
static void (*real_free)(void *);
static int countdown, live_blocks;

static bool admit(bool is_new_block)
{
    bool admitted = !countdown || --countdown;
    live_blocks += admitted && is_new_block;
    return admitted;
}

static void *watched_malloc(size_t size)
{
    return admit(true) ? real_malloc(size) : NULL;
}

static void *watched_calloc(size_t count, size_t size)
{
    return admit(true) ? real_calloc(count, size) : NULL;
}

static void *watched_realloc(void *block, size_t size)
{
    return admit(!block) ? real_realloc(block, size) : NULL;
}

static char *watched_strdup(const char *text)
{
    return admit(true) ? real_strdup(text) : NULL;
}

static void watched_free(void *block)
{
    live_blocks -= block != NULL;
    real_free(block);
}

static void *redirect(const char *name, void *replacement)
{
    char *layer = (char *)GetModuleHandleA("kotorgl.dll");
    const IMAGE_NT_HEADERS *headers = (void *)(layer + ((IMAGE_DOS_HEADER *)layer)->e_lfanew);
    IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **slots = (void **)(layer + table.VirtualAddress);
    void *original = GetProcAddress(GetModuleHandleA("ucrtbase.dll"), name);
    DWORD protection;
    int found = 0;

    VirtualProtect(slots, table.Size, PAGE_EXECUTE_READWRITE, &protection);
    for (size_t i = 0; i < table.Size / sizeof *slots; i++) {
        if (slots[i] == original) {
            slots[i] = replacement;
            found++;
        }
    }
    REQUIRE(found == 1);
    return original;
}

void watch_layer_heap(void)
{
    real_malloc = redirect("malloc", watched_malloc);
    real_calloc = redirect("calloc", watched_calloc);
    real_realloc = redirect("realloc", watched_realloc);
    real_strdup = redirect("_strdup", watched_strdup);
    real_free = redirect("free", watched_free);
}

void fail_allocation(int n)
{
    countdown = n;
}

bool allocation_has_failed(void)
{
    return !countdown;
}

int live_layer_blocks(void)
{
    return live_blocks;
}
