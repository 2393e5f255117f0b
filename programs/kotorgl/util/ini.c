#include "util/ini.h"

#include <ctype.h>
#include <string.h>

#include "util/text.h"

static void trim(const char *ini, size_t *start, size_t *end)
{
    while (*start < *end && isblank((unsigned char)ini[*start]))
        ++*start;
    while (*start < *end && isblank((unsigned char)ini[*end - 1]))
        --*end;
}

static bool is_name(const char *ini, size_t start, size_t end, const char *name)
{
    trim(ini, &start, &end);
    return end - start == strlen(name) && strncasecmp(ini + start, name, end - start) == 0;
}

static struct ini_line line_at(const char *ini, size_t start, size_t end, size_t value)
{
    struct ini_line line = {start, end, value, value + strcspn(ini + value, ";\r\n")};
    trim(ini, &line.value_start, &line.value_end);
    return line;
}

bool find_ini_line(const char *ini, const char *section, const char *key, int occurrence,
                   struct ini_line *line)
{
    bool inside = false;
    size_t start = byte_order_mark_length(ini), end;
    for (; ini[start]; start = end + strspn(ini + end, "\r\n")) {
        end = start + strcspn(ini + start, "\r\n");
        size_t first = start + strspn(ini + start, " \t");
        bool is_heading = ini[first] == '[';
        size_t name_end = first + strcspn(ini + first, is_heading ? "]\r\n" : "=\r\n");
        if (is_heading)
            inside = is_name(ini, first + 1, name_end, section);
        bool matches = key ? name_end < end && is_name(ini, first, name_end, key) : is_heading;
        if (!inside || !matches || occurrence-- > 0)
            continue;

        *line = line_at(ini, start, end, key ? name_end + 1 : end);
        return true;
    }
    return false;
}

bool find_exact_ini_line(const char *ini, const char *section, const char *key,
                         struct ini_line *line)
{
    const char *heading = text("[%s]", section), *assignment = key ? text("%s=", key) : NULL;
    bool inside = false;
    for (size_t start = 0, end; ini[start]; start = end + strspn(ini + end, "\r\n")) {
        end = start + strcspn(ini + start, "\r\n");
        if (inside && ini[start] == '[')
            break;
        inside = inside || after_prefix(ini + start, heading) == ini + end;
        if (inside && (!key || after_prefix(ini + start, assignment))) {
            *line = line_at(ini, start, end, key ? start + strlen(assignment) : end);
            return true;
        }
    }
    return false;
}

const char *value_at(const char *ini, struct ini_line line)
{
    return text("%.*s", (int)(line.value_end - line.value_start), ini + line.value_start);
}

const char *ini_value(const char *ini, const char *section, const char *key, int occurrence)
{
    struct ini_line line;
    return find_ini_line(ini, section, key, occurrence, &line) ? value_at(ini, line) : NULL;
}

static const char *splice(const char *ini, size_t start, size_t end, const char *replacement)
{
    return text("%.*s%s%s", (int)start, ini, replacement, ini + end);
}

const char *replace_ini_value(const char *ini, struct ini_line line, const char *value)
{
    return splice(ini, line.value_start, line.value_end, value);
}

/* The new line brings the ending before it, so that a last line without one is no special case. */
const char *add_ini_line(const char *ini, size_t end_of_line_before, const char *line)
{
    const char *first = ini + strcspn(ini, "\r\n");
    const char *ending = *first == '\n' ? "\n" : *first && first[1] != '\n' ? "\r" : "\r\n";
    return splice(ini, end_of_line_before, end_of_line_before, text("%s%s", ending, line));
}

const char *remove_ini_line(const char *ini, struct ini_line line)
{
    if (line.start > 0 && ini[line.start - 1] == '\n')
        line.start--;
    if (line.start > 0 && ini[line.start - 1] == '\r')
        line.start--;
    return splice(ini, line.start, line.end, "");
}
