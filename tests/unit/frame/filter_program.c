#include "frame/filter_program.h"

#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

static int count_of(const char *text, const char *word)
{
    int count = 0;

    for (; (text = strstr(text, word)); text++)
        count++;
    return count;
}

static void check_text(struct filter_key key)
{
    char *text = filter_program_text(key);

    cr_assert_not_null(text, "%dx%d taps of kernel %d", key.taps[0], key.taps[1], key.kernel);
    cr_assert_str_eq(strchr(text, 0) - strlen(";\nEND\n"), ";\nEND\n");
    cr_assert_eq(count_of(text, "texture[0]"), key.taps[0] * key.taps[1]);
    cr_assert_eq(count_of(text, "texture[1]"), 3 * key.has_ramp);
    free(text);
}

Test(filter_program, the_longest_text_of_every_size_is_whole)
{
    struct filter_key key = {
        .is_rounded = true, .has_ramp = true, .has_bars = true, .is_opaque = true};

    for (key.kernel = KERNEL_BOX; key.kernel <= KERNEL_TRIANGLE; key.kernel++) {
        for (key.taps[0] = 1; key.taps[0] <= MAX_FILTER_TAPS; key.taps[0]++) {
            for (key.taps[1] = 1; key.taps[1] <= 5; key.taps[1]++)
                check_text(key);
        }
    }
    key.kernel = KERNEL_CUBIC;
    key.taps[0] = key.taps[1] = 4;
    check_text(key);
    check_text((struct filter_key){.taps = {1, 1}});
}
