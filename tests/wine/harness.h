/* Starts programs for a test. Any failure here fails the test. What is returned lives as long as
 * the test's process. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include <criterion/criterion.h>

#define CLIENT_EXE BUILD_DIR "/tests/clients/client.exe"
#define LIBRARY_DIR BUILD_DIR "/lib/kotorgl"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ROAD_STOCK is Wine alone, with the driver's ATI extension. On the others that is hidden. */
enum road { ROAD_BATCH, ROAD_DIRECT, ROAD_STOCK };

struct outcome {
    int status;         /* the exit status, or 128 plus a signal; 124 after the time limit */
    const char *output; /* standard output and standard error */
    const char *log;    /* kotorgl.log, or "" */
    const char *directory;
};

struct launch {
    const char *program; /* default: CLIENT_EXE */
    const char *name;    /* default: swkotor.exe on the batch road, else program.exe */
    enum road road;
    const char *const *arguments;
    /* NAME=VALUE sets, and NAME alone unsets. The profile is generic unless it is changed here. */
    const char *const *environment;
    const char *directory; /* default: a new one */
    int seconds;           /* default: 120 */
};

/* Defines a test for each road; the body sees "road". */
#define TEST_ON_BOTH_ROADS(suite, name)         \
    static void suite##_##name(enum road road); \
    Test(suite, name##_batch)                   \
    {                                           \
        suite##_##name(ROAD_BATCH);             \
    }                                           \
    Test(suite, name##_direct)                  \
    {                                           \
        suite##_##name(ROAD_DIRECT);            \
    }                                           \
    static void suite##_##name(enum road road)

/* Copies the program and the layer into the directory, and runs it there under Wine. */
struct outcome launch(struct launch launch);

/* The same, and expects status 0 and a log that names no other road than the one asked for. */
struct outcome launch_and_pass(struct launch launch);

struct outcome run_command(const char *directory, const char *const *command,
                           const char *const *environment, int seconds);

/* For a test that acts while the program runs. SIGTERM to the id ends the program. */
struct process {
    int id;
    const char *output, *directory; /* paths */
};

struct process start_launch(struct launch launch);
struct process start_command(const char *directory, const char *const *command,
                             const char *const *environment, int seconds);
struct outcome wait_for(struct process process);

/* It has no anti-aliasing, and rounds blended pixels only when it flushes them. So there the same
 * frame comes out a few steps apart if it is flushed at other points. */
bool driver_is_softpipe(void);
#define FLUSH_STEPS (driver_is_softpipe() ? 4 : 0)

/* Of the Wine in use: 1100 for 11.0, and 1110 for 11.10. */
int wine_version(void);
/* From 11.2 on, Wine can load the unixlib by its path. */
#define ROAD_WITHOUT_DLL_PATH (wine_version() < 1102 ? "direct" : "batch")

const char *make_directory(void);
__attribute__((format(printf, 1, 2))) char *text(const char *format, ...);
/* With a zero byte after the end. NULL if there is no such file. The size may be NULL. */
char *read_file(const char *path, size_t *size);
void write_file(const char *path, const void *bytes, size_t size);
void copy_file(const char *from, const char *to);
