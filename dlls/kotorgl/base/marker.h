#pragma once

/* Both DLLs hold this text, which is how the command tells them from another program's files. */
#define KOTORGL_MARKER "kotorgl: an opengl32 for Wine"
