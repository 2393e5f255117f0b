/* In Wine all devices share one table of methods, which the ANSI ones call too. So two slots of it
 * serve however the program, or a mod's dinput8.dll, came by its devices. */
#include "overlay/direct_input.h"

#include <string.h>

#define DIRECTINPUT_VERSION 0x0800
#include <initguid.h>

#include <dinput.h>

#include "base/imports.h"
#include "base/log.h"
#include "base/modules.h"
#include "overlay/input.h"

enum { MOST_DEVICES = 8, OFFSET_COUNT = 256, IS_DOWN = 0x80 };

struct device {
    IDirectInputDevice8W *object;
    BYTE type;
    /* For GetDeviceState: the buttons that count as up until they really are, and a joystick as it
     * was first read. */
    uint32_t state_count;
    bool is_withheld[OFFSET_COUNT];
    DIJOYSTATE2 rest;
    DWORD rest_size;
    /* For GetDeviceData: what the program last heard of each button. */
    uint32_t data_count;
    enum { HEARD_NOTHING, HEARD_DOWN, HEARD_UP } heard[OFFSET_COUNT];
};

static struct module_watch library = {.name = L"dinput8.dll"};
static IDirectInputDevice8WVtbl original;

static struct {
    SRWLOCK lock;
    struct device all[MOST_DEVICES];
    unsigned next;
} devices = {.lock = SRWLOCK_INIT};

/* Takes the lock. A device's address may be used again, for one of another type. */
static struct device *lock_device(IDirectInputDevice8W *object)
{
    DIDEVCAPS capabilities = {.dwSize = sizeof capabilities};
    uint32_t count;

    original.GetCapabilities(object, &capabilities);
    AcquireSRWLockExclusive(&devices.lock);
    const BYTE type = GET_DIDEVICE_TYPE(capabilities.dwDevType);
    for (struct device *device = devices.all; device < devices.all + MOST_DEVICES; device++) {
        if (device->object == object && device->type == type)
            return device;
    }
    input_is_withheld(&count);
    struct device *device = &devices.all[devices.next++ % MOST_DEVICES];
    *device = (struct device){object, type, .state_count = count, .data_count = count};
    return device;
}

/* In the usual formats of data. */
static DWORD first_button(const struct device *device)
{
    return device->type == DI8DEVTYPE_KEYBOARD ? 0
           : device->type == DI8DEVTYPE_MOUSE  ? offsetof(DIMOUSESTATE, rgbButtons)
                                               : offsetof(DIJOYSTATE, rgbButtons);
}

static bool is_joystick(const struct device *device)
{
    return device->type != DI8DEVTYPE_KEYBOARD && device->type != DI8DEVTYPE_MOUSE;
}

static bool is_button(const struct device *device, DWORD offset)
{
    return offset >= first_button(device) &&
           offset < (is_joystick(device) ? offsetof(DIJOYSTATE2, lVX) : OFFSET_COUNT);
}

/* The program may read this key before it retrieves the message that opens the panel. */
static bool is_panel_key(const struct device *device, DWORD offset)
{
    const UINT scan_code = offset & 0x80 ? 0xe000 | (offset & 0x7f) : offset;

    return device->type == DI8DEVTYPE_KEYBOARD &&
           input_is_panel_key(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK), GetAsyncKeyState);
}

static void filter_state(struct device *device, BYTE *state, DWORD size)
{
    uint32_t count;
    const bool withholds = input_is_withheld(&count) || count != device->state_count;

    device->state_count = count;
    if (is_joystick(device) && size <= sizeof device->rest && size != device->rest_size)
        memcpy(&device->rest, state, device->rest_size = size);
    for (DWORD offset = first_button(device); offset < size && is_button(device, offset);
         offset++) {
        bool *is_withheld = &device->is_withheld[offset];
        *is_withheld =
            state[offset] & IS_DOWN && (*is_withheld || withholds || is_panel_key(device, offset));
        state[offset] = *is_withheld ? 0 : state[offset];
    }
    if (withholds)
        memcpy(state, &device->rest, min(size, first_button(device)));
}

static HRESULT WINAPI get_state(IDirectInputDevice8W *object, DWORD size, void *state)
{
    const HRESULT result = original.GetDeviceState(object, size, state);

    if (SUCCEEDED(result)) {
        filter_state(lock_device(object), state, size);
        ReleaseSRWLockExclusive(&devices.lock);
    }
    return result;
}

/* Events whose size the program chooses. */
struct events {
    BYTE *bytes;
    DWORD size, count;
    bool is_peek;
};

static void drop_unwanted(struct device *device, struct events *events, DWORD read_count)
{
    for (DWORD i = 0; i < read_count; i++) {
        const DIDEVICEOBJECTDATA *event = (void *)(events->bytes + i * events->size);
        const DWORD offset = event->dwOfs;
        if (is_button(device, offset)) {
            const bool is_down = event->dwData & IS_DOWN;
            const bool is_dropped =
                is_down ? is_panel_key(device, offset) : device->heard[offset] == HEARD_UP;
            if (!events->is_peek)
                device->heard[offset] = is_down && !is_dropped ? HEARD_DOWN : HEARD_UP;
            if (is_dropped)
                continue;
        }
        memmove(events->bytes + events->count++ * events->size, event, events->size);
    }
}

/* False if there is no room for all of them. */
static bool release_buttons(struct device *device, struct events *events, DWORD room)
{
    for (DWORD offset = 0; offset < OFFSET_COUNT; offset++) {
        if (device->heard[offset] == HEARD_DOWN) {
            const DIDEVICEOBJECTDATA release = {offset, 0, GetTickCount(), 0, (UINT_PTR)-1};
            if (events->count == room)
                return false;
            memcpy(events->bytes + events->count++ * events->size, &release,
                   min(events->size, sizeof release));
        }
        if (!events->is_peek)
            device->heard[offset] = HEARD_UP;
    }
    return !events->is_peek;
}

static HRESULT WINAPI get_data(IDirectInputDevice8W *object, DWORD size, DIDEVICEOBJECTDATA *data,
                               DWORD *count, DWORD flags)
{
    const DWORD room = count ? *count : 0;
    HRESULT result = original.GetDeviceData(object, size, data, count, flags);
    struct events events = {(BYTE *)data, size, 0, flags & DIGDD_PEEK};
    uint32_t withheld_count;

    if (FAILED(result) || !data || !count || size < sizeof(DIDEVICEOBJECTDATA_DX3))
        return result;

    struct device *device = lock_device(object);
    if (input_is_withheld(&withheld_count) || withheld_count != device->data_count) {
        original.GetDeviceData(object, size, NULL, &(DWORD){INFINITE}, 0);
        if (release_buttons(device, &events, room))
            device->data_count = withheld_count;
        result = DI_OK;
    } else {
        drop_unwanted(device, &events, *count);
    }
    ReleaseSRWLockExclusive(&devices.lock);
    *count = events.count;
    return result;
}

/* Wine's own, even where a mod's has the name. It must never be unloaded. */
static HMODULE find_library(void)
{
    WCHAR path[MAX_PATH + sizeof "\\dinput8.dll"] = L"";
    HMODULE module = NULL;

    GetSystemDirectoryW(path, MAX_PATH);
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, lstrcatW(path, L"\\dinput8.dll"), &module);
    return module;
}

static bool replace_methods(HMODULE module)
{
    __typeof__(DirectInput8Create) *create = (void *)GetProcAddress(module, "DirectInput8Create");
    IDirectInput8W *factory = NULL;
    IDirectInputDevice8W *keyboard = NULL;
    bool is_replaced = false;

    if (!create || FAILED(create(GetModuleHandleW(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8W,
                                 (void **)&factory, NULL)))
        return false;
    if (SUCCEEDED(IDirectInput8_CreateDevice(factory, &GUID_SysKeyboard, &keyboard, NULL))) {
        original = *keyboard->lpVtbl;
        is_replaced = write_slot((void **)&keyboard->lpVtbl->GetDeviceState, get_state) &&
                      write_slot((void **)&keyboard->lpVtbl->GetDeviceData, get_data);
        IDirectInputDevice8_Release(keyboard);
    }
    IDirectInput8_Release(factory);
    return is_replaced;
}

void direct_input_watch(void)
{
    watch_module(&library);
}

void direct_input_intercept(void)
{
    static bool has_tried;
    HMODULE module = !has_tried && library.is_loaded ? find_library() : NULL;

    if (!module)
        return;
    has_tried = true;
    if (!replace_methods(module))
        log_line(LOG_WARN, "the game will see the keys that are pressed in the panel, because "
                           "DirectInput cannot be intercepted");
}
