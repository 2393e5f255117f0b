/* What the panel and the HUD get from the instruments: a screenshot, a dump, and counts. */
#pragma once

void panel_actions_install(void);
