#include "sequence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "slow_judge.h"
#include "tests/common/differential.h"

enum { MAX_ACTIONS = 128, LARGEST_UPLOAD = 2048, SEQUENCE_MILLISECONDS = 40000 };

struct run run;
struct sequence sequence;

static struct action {
    void (*perform)(void);
    unsigned usual_weight, weight;
    enum action_flags flags;
} actions[MAX_ACTIONS];
static size_t action_count;
static unsigned total_weight;

void register_action(void (*perform)(void), unsigned weight, enum action_flags flags)
{
    if (action_count == MAX_ACTIONS)
        abort();
    actions[action_count++] = (struct action){perform, weight, 0, flags};
}

/* A sequence that dwells on a few kinds of call reaches states that an even mix never would. */
static void choose_weights(void)
{
    total_weight = 0;
    for (struct action *action = actions; action < actions + action_count; action++) {
        unsigned factor = action->flags & ESSENTIAL ? ONE_OF(1, 2, 3) : ONE_OF(0, 0, 1, 1, 2, 8);
        action->weight = action->usual_weight * factor;
        total_weight += action->weight;
    }
}

void run_random_action(void)
{
    const struct action *action = actions;
    for (unsigned lot = below(total_weight); lot >= action->weight; action++)
        lot -= action->weight;
    if (!sequence.inside_begin || !(action->flags & OUTSIDE_PRIMITIVES))
        action->perform();
}

/* The layer drops a call that it has seen before, which chance alone would seldom bring. */
ACTION(follow_habit, 15, ESSENTIAL)
{
    if (sequence.is_in_habit)
        return;
    struct random saved = sequence.random;
    sequence.random = sequence.habits[below(COUNT_OF(sequence.habits))];
    sequence.is_in_habit = true;
    run_random_action();
    sequence.is_in_habit = false;
    sequence.random = saved;
}

const void *random_bytes(void)
{
    static uint32_t words[LARGEST_UPLOAD / 4];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = random_bits(&sequence.random);
    return words;
}

const GLfloat *random_floats(void)
{
    static GLfloat values[16];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = between(0, 1);
    return values;
}

/* Neighbouring states of the generator give related numbers, so the bits are stirred first. */
static void seed_step(uint32_t seed, uint32_t step)
{
    sequence.random.state = (uint64_t)seed << 32 | step;
    for (int round = 0; round < 3; round++) {
        uint32_t high_bits = random_bits(&sequence.random);
        sequence.random.state ^= high_bits;
    }
}

/* Only there do system calls go to a DLL, wow64cpu. */
static bool is_under_new_wow64(void)
{
    void **transition = (void **)GetProcAddress(GetModuleHandleA("ntdll"), "Wow64Transition");
    MEMORY_BASIC_INFORMATION memory;

    return transition && VirtualQuery(*transition, &memory, sizeof memory) &&
           memory.Type == MEM_IMAGE;
}

static bool is_after_wine_11_0(void)
{
    const char *(*get_version)(void) =
        (void *)GetProcAddress(GetModuleHandleA("ntdll"), "wine_get_version");

    return get_version && strtod(get_version(), NULL) > 11;
}

static void start_sequence(uint32_t seed)
{
    sequence = (struct sequence){0};
    sequence.is_on_mesa_25 = strstr((const char *)glGetString(GL_VERSION), "Mesa 25.");
    sequence.is_on_llvmpipe = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe");
    sequence.is_on_64_bit_mesa = is_under_new_wow64();
    seed_step(seed, SEQUENCE_STEPS);
    sequence.draws_into_textures = chance(2);
    sequence.draws_to_front = chance(2) && run.has_front_buffer;
    sequence.pushes_buffers = chance(3);
    sequence.nests_lists = chance(2);
    sequence.mixes_targets = chance(4);
    sequence.has_pbuffers = chance(2);
    sequence.lights_back_faces = chance(3);
    choose_weights();
    for (size_t i = 0; i < COUNT_OF(sequence.habits); i++)
        sequence.habits[i].state = (uint64_t)random_bits(&sequence.random) << 32 | i;
    slow_judge_start();
    start_names();
    start_lists();
    start_attributes();
    start_materials();
    start_framebuffers();
    start_fallback_textures();
    start_pbuffers();
    start_swaps();
    start_textures();
    start_programs();
    start_shaders();
    start_geometry();
    start_draws();
    trace_call("start_of_the_steps", NULL, 0);
}

static void finish_sequence(uint32_t seed)
{
    seed_step(seed, SEQUENCE_STEPS + 1);
    trace_call("end_of_the_steps", NULL, 0);
    finish_list();
    observe_error();
    observe_picture();
    observe_all_state();
    observe_arrays();
    observe_material();
    finish_attributes();
    finish_framebuffers();
    finish_pbuffers();
    finish_textures();
    observe_error();
}

static void run_sequence(HDC dc, uint32_t seed, const char *steps)
{
    HGLRC context = wglCreateContext(dc);
    /* The layer trusts less of what it sent when another context shares its objects. */
    HGLRC sharer = seed % 8 ? NULL : wglCreateContext(dc);
    REQUIRE(!sharer || wglShareLists(context, sharer));
    REQUIRE(wglMakeCurrent(dc, context));

    start_sequence(seed);
    for (uint32_t step = 0; step < SEQUENCE_STEPS && steps[step]; step++) {
        seed_step(seed, step);
        if (steps[step] == '1')
            run_random_action();
    }
    finish_sequence(seed);

    wglMakeCurrent(NULL, NULL);
    /* The other way round, Mesa frees program 0 through the context that is gone, and may hang. */
    if (sharer)
        wglDeleteContext(sharer);
    wglDeleteContext(context);
    trace_end_sequence();
}

static DWORD WINAPI end_a_hang(void *progress)
{
    while (WaitForSingleObject(progress, SEQUENCE_MILLISECONDS) == WAIT_OBJECT_0)
        continue;
    return TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

static bool has_argument(const char *word)
{
    char **argument = case_arguments;
    while (*argument && strcmp(*argument, word) != 0)
        argument++;
    return *argument;
}

MANUAL_CASE(random_sequences)
{
    struct window window = open_window_of(PICTURE_WIDTH, PICTURE_HEIGHT, 0);
    FILE *plan = fopen(PLAN_FILE, "r");
    REQUIRE(plan != NULL);
    run = (struct run){.is_judge = has_argument(AS_JUDGE),
                       .has_overlay = has_argument(WITH_OVERLAY),
                       .is_kotor = has_argument(UNDER_KOTOR),
                       .has_shaders = has_argument(WITH_SHADERS)};
    run.judge_keeps_notes = !run.has_shaders && is_after_wine_11_0();
    trace_open(!has_argument(UNBUFFERED));
    probe_swaps();
    run.has_front_buffer = probe_front_buffer();
    HANDLE progress = CreateEventA(NULL, FALSE, FALSE, NULL);
    REQUIRE(CreateThread(NULL, 0, end_a_hang, progress, 0, NULL) != NULL);

    char line[SEQUENCE_STEPS + 32];
    while (fgets(line, sizeof line, plan)) {
        char *steps;
        uint32_t seed = strtoul(line, &steps, 10);
        run_sequence(window.dc, seed, steps + 1);
        SetEvent(progress);
    }
    fclose(plan);
}
