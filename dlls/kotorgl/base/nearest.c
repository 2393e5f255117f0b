#include "base/nearest.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

int word_distance(const char *word, const char *other)
{
    const int length = least((int)strlen(word), LONGEST_WORD);
    int row[LONGEST_WORD + 1];

    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *other; other++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            const int changed =
                diagonal + (tolower((unsigned char)word[i - 1]) != tolower((unsigned char)*other));
            diagonal = row[i];
            row[i] = least(changed, least(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}
