#include "games/kotor/memory/routines.h"

#include <stddef.h>
#include <stdint.h>

#include "games/kotor/memory/game.h"

/* Defines NAME, which calls "int NAME_answer(void *ecx)". */
#define PREDICATE(name)                               \
    __asm__(".text\n.globl _" #name "\n_" #name ":\n" \
            "    pushl %edx\n"                        \
            "    pushl %ecx\n"                        \
            "    pushl %ecx\n"                        \
            "    call _" #name "_answer\n"            \
            "    addl $4, %esp\n"                     \
            "    popl %ecx\n"                         \
            "    popl %edx\n"                         \
            "    ret\n");                             \
    __attribute__((used)) int name##_answer(__attribute__((unused)) void *ecx)

static int is_fading(void)
{
    return *GAME_MATERIAL_ALPHA < 1;
}

/* The branches that these two open draw a skin solid. */
PREDICATE(shiny_unless_fading)
{
    return !is_fading() && GAME_BUMPY_SHINY_AVAILABLE();
}

PREDICATE(bump_unless_fading)
{
    return !is_fading() && GAME_ATI_SHADERS_DISABLED();
}

PREDICATE(blend_while_fading)
{
    return is_fading() || GAME_ATI_SHADERS_DISABLED();
}

PREDICATE(answer_no)
{
    return 0;
}

PREDICATE(material_has_normal_map)
{
    struct game_texture *bump_map = ((struct game_material *)ecx)->bump_map;
    return bump_map && bump_map->methods->is_normal_map(bump_map);
}

/* The TGA loader leaves X in byte 0, where the upload and the mipmap builder expect Z. */
__attribute__((used)) void swap_x_and_z(uint8_t *texels, size_t size)
{
    for (size_t i = 0; i + 4 <= size; i += 4) {
        uint8_t x = texels[i];
        texels[i] = texels[i + 2];
        texels[i + 2] = x;
    }
}

/* First the two instructions that the call replaces, one return address further down the stack.
 * EBX is then the finished copy, and EAX its size. */
__asm__(".text\n.globl _finish_copy_and_swap_channels\n_finish_copy_and_swap_channels:\n"
        "    rep movsb\n"
        "    movl 0x20(%esp), %edi\n"
        "    pushfl\n"
        "    pushal\n"
        "    pushl %eax\n"
        "    pushl %ebx\n"
        "    call _swap_x_and_z\n"
        "    addl $8, %esp\n"
        "    popal\n"
        "    popfl\n"
        "    ret\n");

__attribute__((used)) static const uintptr_t game_free = 0x006fa390;

/* ESI is a grass bin, whose buffer at 0x38 has just been freed. The argument is its second buffer,
 * which may be the same. The game's free accepts NULL. */
__asm__(".text\n.globl _free_unless_freed\n_free_unless_freed:\n"
        "    pushl %eax\n"
        "    movl 8(%esp), %eax\n"
        "    cmpl 0x38(%esi), %eax\n"
        "    popl %eax\n"
        "    jne 1f\n"
        "    movl $0, 4(%esp)\n"
        "1:  jmp *_game_free\n");
