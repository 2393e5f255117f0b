#include "games/kotor/record/words.h"

const char *const call_words[ATI_CALL_KIND_COUNT] = {
    [ATI_CALL_PASS] = "pass",   [ATI_CALL_SAMPLE] = "sample",     [ATI_CALL_COLOR] = "color",
    [ATI_CALL_ALPHA] = "alpha", [ATI_CALL_CONSTANT] = "constant",
};

const char *const verdict_words[MEMORY_VERDICT_COUNT] = {
    [MEMORY_NOT_EXAMINED] = "not-examined",   [MEMORY_ENCRYPTED] = "encrypted",
    [MEMORY_OTHER_PROGRAM] = "other-program", [MEMORY_K1DC] = "k1dc",
    [MEMORY_EXAMINED] = "examined",
};

const char *const outcome_words[REPAIR_OUTCOME_COUNT] = {
    [REPAIR_NOT_REACHED] = "not-reached",
    [REPAIR_APPLIED] = "applied",
    [REPAIR_NOT_NEEDED] = "not-needed",
    [REPAIR_TURNED_OFF] = "off",
    [REPAIR_LEFT_TO_PATCH_MANAGER] = "patch-manager",
    [REPAIR_SITE_CHANGED] = "changed",
    [REPAIR_UNWRITABLE] = "unwritable",
};

/* FNV-1a. */
uint32_t extend_hash(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x01000193u;
    return hash;
}

uint32_t hash_bytes(const void *bytes, size_t size)
{
    return extend_hash(FIRST_HASH, bytes, size);
}
