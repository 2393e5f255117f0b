#include <string.h>

#include "client.h"
#include "ramps.h"

CASE(a_triangle_is_drawn)
{
    open_window();
    clear_to((struct color){10, 20, 30, 40});
    glBegin(GL_TRIANGLES);
    glColor4ub(200, 120, 40, 90);
    glVertex2f(-1, -1);
    glVertex2f(1, -1);
    glVertex2f(-1, 1);
    glEnd();
    CHECK_PIXEL(10, 10, 200, 120, 40, 90);
    CHECK_PIXEL(90, 50, 10, 20, 30, 40);
    CHECK_ERROR(GL_NO_ERROR);
}

static const IMAGE_EXPORT_DIRECTORY *exports_of(HMODULE module)
{
    const char *base = (const char *)module;
    const IMAGE_NT_HEADERS *headers = (const void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    return (const void *)(base + headers->OptionalHeader.DataDirectory[0].VirtualAddress);
}

CASE(every_export_of_wines_leads_into_the_layer)
{
    HMODULE forwarder = GetModuleHandleA("opengl32.dll"), layer = GetModuleHandleA("kotorgl.dll");
    char path[MAX_PATH];
    GetSystemDirectoryA(path, MAX_PATH - 16);
    HMODULE wine = LoadLibraryA(lstrcatA(path, "\\opengl32.dll"));
    REQUIRE(wine && forwarder && layer && wine != forwarder);

    const DWORD *names = (const void *)((char *)wine + exports_of(wine)->AddressOfNames);
    CHECK_EQUAL(exports_of(forwarder)->NumberOfNames, 361);
    for (DWORD i = 0; i < exports_of(wine)->NumberOfNames; i++) {
        const char *name = (char *)wine + names[i];
        FARPROC function = GetProcAddress(forwarder, name);
        CHECK_THAT(function && function == GetProcAddress(layer, name), "%s is forwarded", name);
    }
}

/* As a proxy DLL or a mod does. Wine's loader then remembers that module as the last it handled. */
static HMODULE load_wines_by_path(void)
{
    char path[MAX_PATH];
    GetSystemDirectoryA(path, MAX_PATH - 16);
    return LoadLibraryA(lstrcatA(path, "\\opengl32.dll"));
}

CASE_WITH(the_name_leads_to_the_layer_after_wines_is_loaded_by_path, "KOTORGL_FPS_CAP=500")
{
    const struct ramp ramp = tinted_ramp();
    const struct color color = {200, 120, 40, 255};
    HMODULE forwarder = GetModuleHandleA("opengl32.dll");
    struct window window = create_bare_window(WINDOW_WIDTH, WINDOW_HEIGHT);
    const PIXELFORMATDESCRIPTOR wanted = {.dwFlags = PFD_DOUBLEBUFFER, .cColorBits = 32};

    REQUIRE(load_wines_by_path() != forwarder);
    CHECK(GetModuleHandleA("opengl32.dll") == forwarder);
    load_wines_by_path();
    CHECK(LoadLibraryA("OPENGL32") == forwarder);
    load_wines_by_path();
    REQUIRE(SetPixelFormat(window.dc, ChoosePixelFormat(window.dc, &wanted), NULL));
    REQUIRE(wglMakeCurrent(window.dc, wglCreateContext(window.dc)));

    SetDeviceGammaRamp(window.dc, (void *)&ramp);
    glColor4ubv(&color.red);
    fill_viewport();
    SwapBuffers(window.dc);
    CHECK_COLOR(read_screen_pixel(&window, 50, 30), through_ramp(&ramp, color), 0);
    CHECK_EQUAL(count_log_lines("frame cap: 500 "), 1);
}

/* Far more than one batch holds, with arguments of every width. */
CASE(calls_arrive_in_order_across_many_batches)
{
    open_window();
    glOrtho(0, WINDOW_WIDTH, 0, WINDOW_HEIGHT, -1, 1);
    glBegin(GL_POINTS);
    for (int pass = 0; pass < 3; pass++) {
        for (int y = 0; y < WINDOW_HEIGHT; y++) {
            for (int x = 0; x < WINDOW_WIDTH; x++) {
                glColor3ubv((GLubyte[]){x * 2, y * 4, pass * 100});
                glVertex2d(x + 0.5, y + 0.5);
            }
        }
    }
    glEnd();

    static struct color pixels[WINDOW_HEIGHT][WINDOW_WIDTH];
    glReadPixels(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < WINDOW_HEIGHT; y++) {
        for (int x = 0; x < WINDOW_WIDTH; x++)
            CHECK_COLOR(pixels[y][x], ((struct color){x * 2, y * 4, 200, 255}), 0);
    }
}

CASE(client_arrays_are_read_before_the_draw_returns)
{
    GLfloat corners[] = {-1, -1, 1, -1, 1, 1, -1, 1};

    open_window();
    clear_to((struct color){0});
    glColor3ub(200, 120, 40);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glDrawArrays(GL_QUADS, 0, 4);
    memset(corners, 0, sizeof corners);
    CHECK_PIXEL(50, 30, 200, 120, 40, 255);
}

/* The game rewrites parts of its buffers, and reads them back at a restart. */
CASE(a_mapped_buffer_keeps_its_contents)
{
    char held[] = "the first vertices";
    GLuint buffer;

    open_window();
    glGenBuffersARB(1, &buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, sizeof held, held, GL_DYNAMIC_DRAW);
    char *mapped = glMapBufferARB(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    REQUIRE(mapped != NULL);
    mapped[4] = held[4] = 'F';
    CHECK(glUnmapBufferARB(GL_ARRAY_BUFFER));

    for (int round = 0; round < 2; round++) {
        mapped = (round ? glMapBuffer : glMapBufferARB)(GL_ARRAY_BUFFER, GL_READ_ONLY);
        CHECK(mapped && !memcmp(mapped, held, sizeof held));
        CHECK(glUnmapBufferARB(GL_ARRAY_BUFFER));
    }
    CHECK_ERROR(GL_NO_ERROR);
    CHECK(!glMapBufferARB(GL_ARRAY_BUFFER, GL_NONE));
    CHECK_ERROR(GL_INVALID_ENUM);
}
