/* Uses Wine's opengl32 through gdi32 and glu32, and only then loads the layer, by its path. Prints
 * what a rectangle that GLU has placed looks like on the screen, under a ramp. */
#include <stdio.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/glu.h>

#define LATE(library, name) ((__typeof__(&(name)))(void *)GetProcAddress((library), #name))

static void halve_brightness(HDC dc)
{
    WORD ramp[3][256];

    for (int i = 0; i < 256; i++)
        ramp[0][i] = ramp[1][i] = ramp[2][i] = i * 128;
    SetDeviceGammaRamp(dc, ramp);
}

int main(void)
{
    const PIXELFORMATDESCRIPTOR wanted = {.dwFlags = PFD_DOUBLEBUFFER, .cColorBits = 32};
    HWND window = CreateWindowA("static", "", WS_POPUP, 0, 0, 20, 10, NULL, NULL, NULL, NULL);
    HDC dc = GetDC(window);
    char path[MAX_PATH];

    ShowWindow(window, SW_SHOWNA);
    UpdateWindow(window);
    GetSystemDirectoryA(path, MAX_PATH - 16);
    LoadLibraryA(lstrcatA(path, "\\opengl32.dll"));
    HMODULE glu = LoadLibraryA("glu32.dll");
    SetPixelFormat(dc, ChoosePixelFormat(dc, &wanted), NULL);
    SwapBuffers(dc);
    if (GetModuleHandleA("kotorgl.dll"))
        return 2;

    GetFullPathNameA("opengl32.dll", MAX_PATH, path, NULL);
    HMODULE gl = LoadLibraryA(path);
    LATE(gl, wglMakeCurrent)(dc, LATE(gl, wglCreateContext)(dc));
    halve_brightness(dc);
    /* If GLU's call overtook this one, the rectangle would miss the window. */
    LATE(gl, glLoadIdentity)();
    LATE(glu, gluOrtho2D)(10, 20, 10, 20);
    LATE(gl, glColor3ub)(200, 120, 40);
    LATE(gl, glRecti)(10, 10, 20, 20);
    SwapBuffers(dc);

    COLORREF pixel = GetPixel(GetDC(NULL), 5, 5);
    printf("%d %d %d\n", GetRValue(pixel), GetGValue(pixel), GetBValue(pixel));
    /* The exit has to log this, since no swap follows. */
    return LATE(gl, wglGetProcAddress)("glNobodyHasThis") != NULL;
}
