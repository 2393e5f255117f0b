#pragma once

#include "base/util.h"

DWORD WINAPI RtlComputeCrc32(DWORD initial, const void *bytes, INT length);

/* The CRC-32 of zlib and of the crc32 command. */
static inline uint32_t checksum_of(const void *bytes, size_t length)
{
    return RtlComputeCrc32(0, bytes, length);
}
