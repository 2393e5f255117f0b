#include "overlay/input.h"

#include "base/imports.h"
#include "base/key_names.h"
#include "base/log.h"
#include "base/settings.h"

enum { KEY_COUNT = 256, MOST_EVENTS = 64, IS_REPEAT = 1 << 30 };
/* In milliseconds. With no frames, as in a movie, the panel cannot be seen, and takes no input. */
enum { LONGEST_FRAME = 5000, LONGEST_CLOSING = 1000 };

#define IS_RELEASE 0xc0000000u

/* Mouse buttons are keys here, as they are to Windows. */
struct key {
    enum {
        KEY_FREE,
        KEY_SHOWN,     /* the program has seen it go down */
        KEY_RELEASING, /* and its release is on the way */
        KEY_WITHHELD,  /* to the program it is up, whatever it really is */
    } state;
    MSG release;
};

static struct {
    SRWLOCK lock;
    HHOOK hook;
    HWND window;
    DWORD hooked_thread, hooking_thread;
    _Atomic DWORD last_swap;
    _Atomic bool is_open;
    _Atomic uint32_t count;
    /* The key that closed the panel. DirectInput may tell of it late, so all is withheld until it
     * is up again. */
    _Atomic int closing_key;
    int last_key;
    DWORD closing_time;
    struct key keys[KEY_COUNT];
    struct input_event events[MOST_EVENTS];
    unsigned first_event, event_count;
} input = {.lock = SRWLOCK_INIT};

static bool frames_are_shown(void)
{
    return GetTickCount() - input.last_swap < LONGEST_FRAME;
}

bool input_panel_is_open(void)
{
    return input.is_open;
}

bool input_is_withheld(uint32_t *count)
{
    if (count)
        *count = input.count;
    return (input.is_open || input.closing_key) && frames_are_shown();
}

bool input_is_panel_key(int code, SHORT(WINAPI *state_of)(int))
{
    const int key = settings.panel_key;

    return key && code == (key & KEY_CODE_MASK) &&
           key == (code | (state_of(VK_CONTROL) < 0 ? KEY_WITH_CTRL : 0) |
                   (state_of(VK_MENU) < 0 ? KEY_WITH_ALT : 0) |
                   (state_of(VK_SHIFT) < 0 ? KEY_WITH_SHIFT : 0));
}

static void set_open(bool is_open)
{
    for (struct key *key = input.keys; is_open && key < input.keys + KEY_COUNT; key++) {
        if (key->state == KEY_SHOWN)
            key->state = PostMessageW(key->release.hwnd, key->release.message, key->release.wParam,
                                      key->release.lParam)
                             ? KEY_RELEASING
                             : KEY_FREE;
    }
    input.closing_key =
        !is_open && input.keys[input.last_key].state == KEY_WITHHELD ? input.last_key : 0;
    input.closing_time = GetTickCount();
    input.is_open = is_open;
    input.count++;
}

void input_open_panel(bool is_open)
{
    AcquireSRWLockExclusive(&input.lock);
    set_open(is_open);
    ReleaseSRWLockExclusive(&input.lock);
}

static void end_closing(void)
{
    input.closing_key = 0;
    input.count++;
}

/* Of several moves in a row, only the last counts. */
static void add_event(struct input_event event)
{
    const unsigned last = (input.first_event + input.event_count - 1) % MOST_EVENTS;

    if (input.event_count && event.command == COMMAND_POINT &&
        input.events[last].command == COMMAND_POINT)
        input.events[last] = event;
    else if (event.command && input.is_open && input.event_count < MOST_EVENTS)
        input.events[(input.first_event + input.event_count++) % MOST_EVENTS] = event;
}

void input_add_event(struct input_event event)
{
    AcquireSRWLockExclusive(&input.lock);
    add_event(event);
    ReleaseSRWLockExclusive(&input.lock);
}

bool input_take_event(struct input_event *event)
{
    AcquireSRWLockExclusive(&input.lock);
    const bool has_event = input.event_count;
    if (has_event) {
        *event = input.events[input.first_event++ % MOST_EVENTS];
        input.event_count--;
    }
    ReleaseSRWLockExclusive(&input.lock);
    return has_event;
}

/* W, A, S and D are what a Steam Deck's left stick usually sends to this game. */
static enum command command_of(int code)
{
    static const uint8_t commands[KEY_COUNT] = {
        [VK_UP] = COMMAND_UP,
        ['W'] = COMMAND_UP,
        [VK_DOWN] = COMMAND_DOWN,
        ['S'] = COMMAND_DOWN,
        [VK_LEFT] = COMMAND_LEFT,
        ['A'] = COMMAND_LEFT,
        [VK_RIGHT] = COMMAND_RIGHT,
        ['D'] = COMMAND_RIGHT,
        [VK_RETURN] = COMMAND_ACCEPT,
        [VK_SPACE] = COMMAND_ACCEPT,
        [VK_DELETE] = COMMAND_DEFAULT,
        [VK_BACK] = COMMAND_DEFAULT,
        [VK_TAB] = COMMAND_NEXT_PAGE,
        [VK_NEXT] = COMMAND_NEXT_PAGE,
        [VK_PRIOR] = COMMAND_PREVIOUS_PAGE,
        [VK_LBUTTON] = COMMAND_CLICK,
    };
    return code == VK_TAB && GetKeyState(VK_SHIFT) < 0 ? COMMAND_PREVIOUS_PAGE : commands[code];
}

/* Alt+Enter and Alt+Tab are not meant for the panel, and a held key must not repeat an action. */
static bool is_for_panel(int code, const MSG *message, bool is_repeat)
{
    return message->message != WM_SYSKEYDOWN && !(is_repeat && command_of(code) == COMMAND_ACCEPT);
}

/* These return whether the program gets the message. */

static bool take_press(int code, const MSG *message, MSG release, bool is_repeat)
{
    struct key *key = &input.keys[code];
    const bool toggles =
        (input_is_panel_key(code, GetKeyState) || (code == VK_ESCAPE && input.is_open)) &&
        frames_are_shown();

    if (!toggles && !input_is_withheld(NULL) && !(is_repeat && key->state == KEY_WITHHELD)) {
        *key = (struct key){KEY_SHOWN, release};
        return true;
    }
    if (key->state == KEY_FREE)
        key->state = KEY_WITHHELD;
    input.last_key = code;
    if (toggles && !is_repeat)
        set_open(!input.is_open);
    else if (!toggles && is_for_panel(code, message, is_repeat))
        add_event((struct input_event){command_of(code), message->pt});
    return false;
}

static bool take_release(int code)
{
    struct key *key = &input.keys[code];
    const bool is_passed = key->state != KEY_WITHHELD;

    key->state = key->state == KEY_RELEASING ? KEY_WITHHELD : KEY_FREE;
    if (code == input.closing_key)
        end_closing();
    return is_passed;
}

static bool take_button(const MSG *message)
{
    const UINT kind = message->message;
    const UINT first = kind >= WM_XBUTTONDOWN ? WM_XBUTTONDOWN : kind - (kind - WM_LBUTTONDOWN) % 3;
    const int code = first == WM_LBUTTONDOWN   ? VK_LBUTTON
                     : first == WM_RBUTTONDOWN ? VK_RBUTTON
                     : first == WM_MBUTTONDOWN
                         ? VK_MBUTTON
                         : VK_XBUTTON1 + (HIWORD(message->wParam) == XBUTTON2);
    MSG release = *message;

    /* Each button has three messages in a row: down, up and double click. */
    release.message = first + 1;
    release.wParam &= 0xffff0000;
    return kind == release.message ? take_release(code) : take_press(code, message, release, false);
}

static bool take_message(const MSG *message)
{
    const int code = message->wParam % KEY_COUNT;
    MSG release = *message;

    switch (message->message) {
    case WM_SYSKEYDOWN:
    case WM_KEYDOWN:
        if (message->message == WM_SYSKEYDOWN && code == VK_F4)
            return true;
        /* Not WM_SYSKEYUP, which after Alt alone would open the window's menu. */
        release.message = WM_KEYUP;
        release.lParam |= IS_RELEASE;
        return take_press(code, message, release, message->lParam & IS_REPEAT);
    case WM_SYSKEYUP:
    case WM_KEYUP:
        return take_release(code);
    case WM_MOUSEMOVE:
        add_event((struct input_event){COMMAND_POINT, message->pt});
        return !input_is_withheld(NULL);
    case WM_MOUSEWHEEL:
        add_event((struct input_event){
            GET_WHEEL_DELTA_WPARAM(message->wParam) > 0 ? COMMAND_UP : COMMAND_DOWN, message->pt});
        return !input_is_withheld(NULL);
    default:
        return message->message > WM_MOUSEMOVE && message->message <= WM_XBUTTONDBLCLK
                   ? take_button(message)
                   : !input_is_withheld(NULL);
    }
}

static LRESULT CALLBACK filter_message(int action, WPARAM removal, LPARAM address)
{
    MSG *message = (MSG *)address;

    if (action == HC_ACTION && removal & PM_REMOVE &&
        ((message->message >= WM_KEYFIRST && message->message <= WM_KEYLAST) ||
         (message->message >= WM_MOUSEFIRST && message->message <= WM_MOUSELAST))) {
        AcquireSRWLockExclusive(&input.lock);
        if (!take_message(message))
            message->message = WM_NULL;
        ReleaseSRWLockExclusive(&input.lock);
    }
    return CallNextHookEx(NULL, action, removal, address);
}

/* A hook goes with the thread that set it. */
static void hook_thread(DWORD thread)
{
    if (thread == input.hooked_thread && GetCurrentThreadId() == input.hooking_thread)
        return;
    if (input.hook)
        UnhookWindowsHookEx(input.hook);
    input.hook = thread ? SetWindowsHookExW(WH_GETMESSAGE, filter_message, NULL, thread) : NULL;
    input.hooked_thread = thread;
    input.hooking_thread = GetCurrentThreadId();
    if (thread && !input.hook)
        LOG_ONCE(LOG_INFO, "the panel gets no keys, because no hook can be set (error %lu)",
                 GetLastError());
}

static __typeof__(SetCursorPos) *system_set_pointer;

/* The turret game and the swoop races put the pointer back at every frame. */
static BOOL WINAPI set_pointer(int x, int y)
{
    return (input.is_open && frames_are_shown()) || system_set_pointer(x, y);
}

void input_follow_window(HWND window)
{
    static bool has_opened;

    if (input.is_open && !has_opened) {
        has_opened = true;
        replace_import(NULL, "user32.dll", "SetCursorPos", set_pointer, &system_set_pointer);
    }
    if (!settings.panel_key && !input.is_open)
        window = NULL;
    input.last_swap = GetTickCount();
    hook_thread(window == input.window ? input.hooked_thread
                                       : GetWindowThreadProcessId(window, NULL));
    input.window = window;
    /* The release may have gone to another program. */
    if (input.closing_key && input.last_swap - input.closing_time > LONGEST_CLOSING &&
        GetAsyncKeyState(input.closing_key) >= 0)
        end_closing();
}
