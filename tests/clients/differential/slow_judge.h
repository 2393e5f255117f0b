/* Where stock Wine cannot be the judge, the layer is, driven so that it takes no fast path and
 * holds nothing back. Both functions do nothing in any other run. */
#pragma once

void slow_judge_start(void);
void slow_judge_before_call(const char *function);
