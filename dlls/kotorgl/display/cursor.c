#include "display/cursor.h"

#include "display/cursor_image.h"

/* The game sets its cursor at every move of the pointer, and has about this many kinds in use. */
enum { KEPT_COPIES = 32 };

static struct {
    __typeof__(SetCursor) *set;
    __typeof__(DestroyCursor) *destroy;
} original;

static SRWLOCK lock = SRWLOCK_INIT;
static float scale = 1;
/* The last one used is first. */
static struct copy {
    HCURSOR source, enlarged;
    float scale;
} copies[KEPT_COPIES];

void cursor_set_scale(float new_scale)
{
    AcquireSRWLockExclusive(&lock);
    scale = new_scale;
    ReleaseSRWLockExclusive(&lock);
}

static HCURSOR source_of(HCURSOR cursor)
{
    for (size_t i = 0; cursor && i < KEPT_COPIES; i++) {
        if (copies[i].enlarged == cursor)
            return copies[i].source;
    }
    return cursor;
}

static HCURSOR enlarged(HCURSOR source)
{
    size_t row = 0;

    while (row < KEPT_COPIES - 1 && (copies[row].source != source || copies[row].scale != scale))
        row++;
    struct copy copy = copies[row];
    if (copy.source != source || copy.scale != scale) {
        if (copy.enlarged)
            DestroyCursor(copy.enlarged);
        copy = (struct copy){source, enlarge_cursor(source, scale), scale};
    }
    for (; row; row--)
        copies[row] = copies[row - 1];
    copies[0] = copy;
    return copy.enlarged ? copy.enlarged : source;
}

static HCURSOR WINAPI set_cursor(HCURSOR cursor)
{
    AcquireSRWLockExclusive(&lock);
    cursor = source_of(cursor);
    HCURSOR previous = source_of(original.set(cursor && scale > 1 ? enlarged(cursor) : cursor));
    ReleaseSRWLockExclusive(&lock);
    return previous;
}

/* The game destroys its previous cursor, which it could have from GetCursorInfo. */
static BOOL WINAPI destroy_cursor(HCURSOR cursor)
{
    AcquireSRWLockShared(&lock);
    cursor = source_of(cursor);
    ReleaseSRWLockShared(&lock);
    return original.destroy(cursor);
}

const struct import_hook cursor_hooks[] = {
    {"user32.dll", "SetCursor", set_cursor, &original.set},
    {"user32.dll", "DestroyCursor", destroy_cursor, &original.destroy},
    {0},
};
