/* Where kotorgl's own files are. Both paths are absolute. */
#pragma once

/* lib/kotorgl of the tree that this executable is in, wherever that has been moved. */
const char *library_directory(void);

/* A folder below kotorgl's part of the user's cache. It is created if need be. */
const char *cache_directory(const char *name);
