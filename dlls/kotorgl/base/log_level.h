/* Pure C. */
#pragma once

/* The census has a setting of its own, so its lines are written at any level. */
enum log_level { LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG, LOG_CENSUS };
