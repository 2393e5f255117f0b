/* What played_game.exe and the tests that start it agree on. */
#pragma once

/* The first instruction of the samples' light code. */
#define START_OF_LIGHT_CODE "DP4 vReg1.x, vReg10, program.env[92]"

enum { PLAIN_PROGRAM_ADDRESS = 0x78FEB8 };
