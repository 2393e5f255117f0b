/* Runs "kotorgl doctor --json" in the command's fixture, and reads its report. */
#pragma once

#include <jansson.h>

#include "tests/wine/programs/kotorgl/setup_fixture.h"

/* The command's fixture, with a wine that tells its version and does nothing else. */
void set_up_doctor(void);

/* There is no display unless the environment has with_display(). The argument may be NULL. Expects
 * what holds of every report: a cure for each fault, true counts, and the status that they give. */
json_t *ask_doctor(const char *argument, const char *const *environment);
const char *with_display(void);

/* The first finding of this id whose text has the part, as "level: text\ncure\nname=value\n...". It
 * fails the test if there is none. */
const char *finding(const json_t *report, const char *id, const char *part);
int count_findings(const json_t *report, const char *id);

/* Pastes the command of a finding's cure into a shell, and expects it to succeed. */
void follow_cure(const char *found, const char *user);
