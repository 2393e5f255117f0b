/* A stand-in for the game's folder, for "kotorgl verify". It is game/ of the command's fixture. */
#pragma once

#include <stdint.h>

#include "tests/wine/programs/kotorgl/command_fixture.h"

#define EXECUTABLE "game/swkotor.exe"
#define RECORD "game/kotorgl-record.txt"
#define REPORT "kotorgl-report.txt"

struct game_file {
    char *bytes;
    size_t size;
};

/* Sets up the fixture. The executable has a vertex program of ours at each of the game's places. */
struct game_file make_stand_in(void);
void save_stand_in(struct game_file game);

char *pe_header(struct game_file game);
char *at_address(struct game_file game, uint32_t address);
void encrypt_code(struct game_file game);

/* Runs the stand-in through the layer. The words are those of
 * tests/clients/games/kotor/record/play.c. */
void play_stand_in(const char *const *words, const char *setting);

/* With the real Wine; or with no display, so that nothing is drawn. */
struct outcome verify(const char *const *environment);
struct outcome verify_on_disk(void);

/* Expects a row of the table whose last column holds the text. */
void expect_row(const char *table, const char *result, const char *subject, const char *part);
int count_of_text(const char *whole, const char *part);
