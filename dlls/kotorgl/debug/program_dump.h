/* dump_programs: writes each ATI shader as the ARB program that stands for it. */
#pragma once

/* Does nothing unless the setting is on. */
void program_dump_install(void);
