#pragma once

/* A value of os-release(5), without its quotes, or "". */
const char *os_release(const char *key);
