/* Turns on the repairs of the game's vertex programs and attribute arrays, unless repairs=off. */
#pragma once

void kotor_vertex_install(void);
