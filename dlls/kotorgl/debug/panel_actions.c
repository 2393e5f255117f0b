#include "debug/panel_actions.h"

#include <stdlib.h>
#include <wchar.h>

#include <shlwapi.h>

#include "base/file_names.h"
#include "base/log.h"
#include "base/paths.h"
#include "base/wgl_lock.h"
#include "base/whole_files.h"
#include "debug/files.h"
#include "debug/frame_folder.h"
#include "debug/observer.h"
#include "debug/pixels.h"
#include "debug/traffic.h"
#include "overlay/menu.h"

enum { COLOR_CHANNELS = 3, MOST_IN_A_SECOND = 100 };

static struct bytes encode_window(struct context *context)
{
    struct pixels pixels = pixels_of_surface(context, window_surface(context), GL_BACK);
    uint8_t *rows = pixels.bytes ? pixels_from_top(&pixels, 0, COLOR_CHANNELS) : NULL;

    pixels_free(&pixels);
    HOLD_WGL_LOCK();
    const struct bytes png =
        rows ? png_encode(rows, pixels.width, pixels.height, COLOR_CHANNELS) : (struct bytes){0};
    free(rows);
    return png;
}

static bool choose_name(WCHAR name[MAX_PATH], WCHAR path[PATH_LENGTH])
{
    SYSTEMTIME now;

    GetLocalTime(&now);
    for (int count = 1; count <= MOST_IN_A_SECOND; count++) {
        swprintf(name, MAX_PATH, L"" SCREENSHOT_FOLDER "/%04d-%02d-%02d-%02d%02d%02d-%d.png",
                 now.wYear, now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond, count);
        if (path_beside_game(name, path) && !PathFileExistsW(path))
            return true;
    }
    return false;
}

/* The panel acts after the layer's other passes, and before it is drawn itself. */
static void save_screenshot(struct context *context)
{
    const struct bytes png = encode_window(context);
    WCHAR name[MAX_PATH], path[PATH_LENGTH];

    if (path_beside_game(L"" SCREENSHOT_FOLDER, path))
        CreateDirectoryW(path, NULL);

    const DWORD error = !png.data                  ? ERROR_NOT_ENOUGH_MEMORY
                        : !choose_name(name, path) ? ERROR_FILENAME_EXCED_RANGE
                                                   : replace_whole_file(path, png);
    free(png.data);
    if (error) {
        menu_tell("No screenshot can be written into " SCREENSHOT_FOLDER " (error %lu).", error);
        return;
    }
    log_line(LOG_INFO, "saved %s", narrow(name).text);
    menu_tell("Saved as %s", narrow(name).text);
}

static void dump_frame(struct context *context)
{
    (void)context;
    if (dumping_has_stopped) {
        menu_tell("Dumping has stopped. " LOG_NAME " says why.");
        return;
    }
    observer_dump_next_frame();
    menu_tell("It goes into %.100s/frame-%06u", settings.dump_dir, frame_number() + 1);
}

void panel_actions_install(void)
{
    static const struct menu_action actions[] = {
        {"Save a screenshot",
         "The picture as you see it, at the display's size, without this panel.", PAGE_PICTURE,
         save_screenshot},
        {"Dump the next frame", "Its draws, state and pictures, for a bug report.", PAGE_DEBUGGING,
         dump_frame},
        {0},
    };

    menu_actions = actions;
    hud_traffic_source = traffic_take;
}
