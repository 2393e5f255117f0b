/* What "kotorgl verify" runs under Wine. The layer reads its settings once, so the program starts
 * itself again for each way of drawing, with that way's name as its argument. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "canvas.h"
#include "exchange.h"
#include "games/kotor/record/format.h"
#include "games/kotor/vertex/game_programs.h"
#include "shaders.h"

enum { LONGEST_MESSAGE = 120 };

static enum way way;

static void write_answer(const char *key, const char *format, va_list arguments)
{
    FILE *file = fopen(ANSWERS_FILE, "ab");
    if (!file)
        exit(EXIT_FAILURE);
    fprintf(file, "%s ", key);
    vfprintf(file, format, arguments);
    fputc('\n', file);
    fclose(file);
}

void answer(const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_answer(key, format, arguments);
    va_end(arguments);
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_answer(way_name(way), format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

/* In place of Wine's dialog, which would wait for the player. */
static LONG WINAPI report_crash(EXCEPTION_POINTERS *exception)
{
    answer(way_name(way), "crashed with the exception %#lx",
           exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

/* NULL if there is no such file. The bytes last until the next call. */
static const char *read_file(const char *name, size_t *size)
{
    static char bytes[MAX_PLAY_RECORD_SIZE];
    FILE *file = fopen(name, "rb");

    if (!file)
        return NULL;
    *size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return bytes;
}

static void load_vertex_program(int number)
{
    FETCH(PFNGLBINDPROGRAMARBPROC, glBindProgramARB);
    FETCH(PFNGLPROGRAMSTRINGARBPROC, glProgramStringARB);
    char name[32];
    size_t length;
    GLint position;

    snprintf(name, sizeof name, VERTEX_PROGRAM_FILE, number);
    const char *text = read_file(name, &length);
    if (!text)
        return;
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, 1 + number);
    glProgramStringARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, length, text);
    bool loaded = glGetError() == GL_NO_ERROR;
    glGetIntegerv(GL_PROGRAM_ERROR_POSITION_ARB, &position);
    const char *message = (const char *)glGetString(GL_PROGRAM_ERROR_STRING_ARB);

    snprintf(name, sizeof name, "program-%d", number);
    if (loaded)
        answer(name, LOADED);
    else
        answer(name, "refused at byte %d: %.*s", position,
               message ? (int)min(strcspn(message, "\r\n"), LONGEST_MESSAGE) : 0,
               message ? message : "");
}

static void draw_shaders(void)
{
    static struct play_record record;
    static struct pictures pictures;
    char name[32];
    size_t length;
    const char *text = read_file(SHADERS_FILE, &length);

    if (text && read_play_record(text, length, &record).problem)
        give_up("cannot read the record");
    snprintf(name, sizeof name, PICTURES_FILE, way_name(way));
    FILE *file = fopen(name, "wb");
    if (!file)
        give_up("cannot write its pictures");
    open_canvas();
    for (size_t i = 0; i < record.shader_count; i++) {
        draw_shader(&record.shaders[i], &pictures);
        fwrite(&pictures, sizeof pictures, 1, file);
    }
    fclose(file);
}

static void work(void)
{
    SetUnhandledExceptionFilter(report_crash);
    if (!GetModuleHandleA("kotorgl.dll"))
        give_up("was not reached, since Wine loaded its own opengl32.dll");
    open_context();
    if (!strstr((const char *)glGetString(GL_EXTENSIONS), "GL_ATI_fragment_shader"))
        give_up(NO_EXTENSION);
    if (way == WAY_RADEON) {
        answer("driver", "%s, OpenGL %s", glGetString(GL_RENDERER), glGetString(GL_VERSION));
        for (int i = 0; i < GAME_PROGRAM_COUNT; i++)
            load_vertex_program(i);
    }
    draw_shaders();
    answer(way_name(way), FINISHED);
}

static void start_for_way(void)
{
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    char command[64];

    SetEnvironmentVariableA("KOTORGL_PROFILE", "kotor");
    SetEnvironmentVariableA("KOTORGL_DECLINE", way == WAY_NATIVE ? "on" : "off");
    SetEnvironmentVariableA("KOTORGL_LOOK", way == WAY_NATIVE ? NULL : way_name(way));
    snprintf(command, sizeof command, DRAWING_PROGRAM " %s", way_name(way));
    if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) {
        answer(way_name(way), "could not be started (error %lu)", GetLastError());
        return;
    }
    WaitForSingleObject(process.hProcess, INFINITE);
    CloseHandle(process.hProcess);
    CloseHandle(process.hThread);
}

int main(int argc, char **argv)
{
    for (way = 0; way < WAY_COUNT; way++) {
        if (argc < 2)
            start_for_way();
        else if (!strcmp(argv[1], way_name(way)))
            work();
    }
    return EXIT_SUCCESS;
}
