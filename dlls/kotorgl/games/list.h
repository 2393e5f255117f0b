/* The games that kotorgl knows. Each has the folder of its name, which defines NAME_description and
 * NAME_profile. The name is also a value of the setting "profile". */
#pragma once

#define FOR_EACH_GAME(ROW) ROW(kotor)
