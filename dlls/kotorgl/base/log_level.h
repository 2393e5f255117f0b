/* Pure C. */
#pragma once

/* The census has a setting of its own, so its lines are written at any level. */
enum log_level { LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG, LOG_CENSUS };

/* With a level: the line is for the notice in the picture too, up to any list after "; the ". */
enum { LOG_SHOWN = 0x10 };
