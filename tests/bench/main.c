/* Times one load, and prints the time of each frame and a checksum of the picture.
 * usage: bench LOAD MILLISECONDS [WIDTH HEIGHT [DRAWS TEXTURES SHADERS]] */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "loads.h"

enum { SIDE = 64, WARM_UP_FRAMES = 3, MAX_FRAMES = 4096 };

_Noreturn void give_up(const char *reason)
{
    fprintf(stderr, "bench: %s\n", reason);
    exit(EXIT_FAILURE);
}

static void draw_picture(const struct load *load)
{
    glClear(GL_COLOR_BUFFER_BIT);
    if (load->draw)
        load->draw();
}

static uint32_t checksum_of_picture(void)
{
    static GLubyte pixels[SIDE * SIDE * 3];
    uint32_t checksum = 0;

    glReadPixels(0, 0, SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < sizeof pixels; i++)
        checksum = checksum * 31 + pixels[i];
    return checksum;
}

static void time_frames(const struct load *load, double duration)
{
    static double ends[MAX_FRAMES];
    int count = 0;

    do {
        draw_picture(load);
        swap_buffers();
        ends[count++] = milliseconds();
    } while (count < MAX_FRAMES &&
             (count <= WARM_UP_FRAMES || ends[count - 1] - ends[WARM_UP_FRAMES - 1] < duration));
    printf("frames");
    for (int i = WARM_UP_FRAMES; i < count; i++)
        printf(" %.4f", ends[i] - ends[i - 1]);
    printf("\n");
}

int main(int argc, char **argv)
{
    int numbers[] = {0, SIDE, SIDE, 1, 1, 1};
    const struct load *load = loads;

    while (argc > 2 && argc <= 8 && load->name && strcmp(load->name, argv[1]) != 0)
        load++;
    if (argc <= 2 || argc > 8 || !load->name)
        give_up("usage: bench LOAD MILLISECONDS [WIDTH HEIGHT [DRAWS TEXTURES SHADERS]]");
    for (int i = 2; i < argc; i++)
        numbers[i - 2] = (int)strtol(argv[i], NULL, 10);

    open_window(numbers[1], numbers[2]);
    if (load->prepare)
        load->prepare((struct scale){numbers[3], numbers[4], numbers[5]});
    time_frames(load, numbers[0]);
    draw_picture(load);
    printf("picture %u\n", (unsigned)checksum_of_picture());
    if (glGetError())
        give_up("a GL error");
    return EXIT_SUCCESS;
}
