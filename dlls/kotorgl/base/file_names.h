/* The layer's files beside the game, which the command knows too. Pure C. */
#pragma once

#define SETTINGS_NAME "kotorgl.ini"
#define LOG_NAME "kotorgl.log"
#define PREVIOUS_LOG_NAME "kotorgl-previous.log"
#define STARTS_NAME "kotorgl-failed-starts.txt"
#define SHADER_FOLDER "kotorgl-shaders"
#define SCREENSHOT_FOLDER "kotorgl-screenshots"
