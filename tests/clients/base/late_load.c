/* Loads opengl32.dll late and frees it again, twice, as libraries such as GLFW do. Prints what each
 * round drew, and whether the ATI extension was listed. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include <GL/gl.h>

#define LATE(name) ((__typeof__(&(name)))(void *)GetProcAddress(library, #name))

static void draw_once(void)
{
    const PIXELFORMATDESCRIPTOR wanted = {.dwFlags = PFD_DOUBLEBUFFER | PFD_DRAW_TO_WINDOW,
                                          .cColorBits = 32};
    HMODULE library = LoadLibraryA("opengl32.dll");
    HWND window = CreateWindowA("static", "", WS_POPUP, 0, 0, 20, 10, NULL, NULL, NULL, NULL);
    HDC dc = GetDC(window);
    GLubyte pixel[4] = {0};

    ShowWindow(window, SW_SHOWNA);
    SetPixelFormat(dc, ChoosePixelFormat(dc, &wanted), NULL);
    HGLRC context = LATE(wglCreateContext)(dc);
    LATE(wglMakeCurrent)(dc, context);
    LATE(glColor3ub)(200, 120, 40);
    LATE(glRecti)(-1, -1, 1, 1);
    LATE(glReadPixels)(5, 5, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    printf("%d %d %d %s;", pixel[0], pixel[1], pixel[2],
           strstr((const char *)LATE(glGetString)(GL_EXTENSIONS), "GL_ATI_fragment_shader")
               ? "listed"
               : "missing");
    SwapBuffers(dc);
    LATE(wglDeleteContext)(context);
    DestroyWindow(window);
    FreeLibrary(library);
}

int main(void)
{
    WORD ramp[3][256];

    if (GetModuleHandleA("opengl32.dll"))
        return 2;
    draw_once();
    draw_once();
    /* The import still leads into the layer. */
    return !GetDeviceGammaRamp(GetDC(NULL), ramp);
}
