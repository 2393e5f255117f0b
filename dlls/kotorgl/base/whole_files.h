/* Small files, read or written in one go. */
#pragma once

#include "base/recode.h"
#include "base/util.h"

/* At most one byte more than the limit, so that the caller can tell a file that is too long. On
 * failure, the thread's last error says why. */
struct bytes read_whole_file(const WCHAR *path, size_t limit);

/* A kill or a full disk leaves the old file or the new one. It writes through a link, and
 * leaves a read-only file alone. Returns 0, or Windows's error. */
DWORD replace_whole_file(const WCHAR *path, struct bytes contents);
