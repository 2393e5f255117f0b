/* What the record's writer and its reader share. */
#pragma once

#include "games/kotor/record/calls.h"
#include "games/kotor/record/format.h"

#define FIRST_HASH 0x811c9dc5u

uint32_t extend_hash(uint32_t hash, const void *bytes, size_t size);

extern const char *const call_words[ATI_CALL_KIND_COUNT];
extern const char *const verdict_words[MEMORY_VERDICT_COUNT];
extern const char *const outcome_words[REPAIR_OUTCOME_COUNT];
