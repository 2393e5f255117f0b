/* Pure C. */
#pragma once

/* The fewest insertions, deletions and changes of a letter that turn one word into the other, in
 * any letter case. Only the start of a very long first word counts. */
int word_distance(const char *word, const char *other);
