/* A stand-in for the three sections of swkotor.exe 1.0.3. A "published" line holds bytes that
 * patches for the game list as the originals. All else is this project's own: small routines that
 * lead into those bytes and report where they came out. Gaps hold breakpoints. */
    .intel_syntax noprefix

.macro begin name, flags, address
    .section \name, "\flags"
    .set start, .
    .set start_address, \address
.endm

.macro at address, filler=0xCC
    .org start + \address - start_address, \filler
.endm

.macro published bytes:vararg
    .irp byte, \bytes
    .byte 0x\byte
    .endr
.endm

.macro goto address, jump=jmp
    \jump start + \address - start_address
.endm

.macro answer value
    mov eax, \value
    ret
.endm

/* The game's predicates of byte width leave junk in the rest of EAX. */
#define JUNK 0x5A5A5A00

/* Offsets into the structures of engine.h. */
#define PART_MATERIAL 0x44
#define PART_HAS_TANGENTS 0x48
#define PART_IS_SHINY 0x4C
#define TEXTURE_IS_NORMAL_MAP 0x04

    begin .gtext, xr, 0x401000

    at 0x402A66 /* asks for a restart on returning from Alt+Tab */
    published C7, 05, 2C, 3A, 7A, 00, 02, 00, 00, 00
    at 0x403D2C /* skips the change of mode for a movie */
    published 0F, 84, 8E, 00, 00, 00

    at 0x41EF50 /* a texture reference's "is a normal map", which may use ECX and EDX */
    mov eax, JUNK
    mov al, [ecx + TEXTURE_IS_NORMAL_MAP]
    mov ecx, JUNK
    mov edx, JUNK
    ret

    at 0x41F250 /* Material::HasNormalMap */
    mov eax, JUNK
    ret

    at 0x41FE80
    jmp _select_unit
    at 0x4214B0
    jmp _bind_texture

    at 0x4260A0 /* copies EAX bytes of a normal map from ESI to EBX, and loads EDI from its frame */
    sub esp, 0x20
    mov [esp + 0x1C], edi
    push eax
    mov edi, ebx
    mov ecx, eax
    shr ecx, 2
    goto 0x4260CF
    at 0x4260CF
    published F3, A5, 8B, C8, 83, C4, 04, 83, E1, 03
    published F3, A4, 8B, 7C, 24, 1C
    published EB, 24
    at 0x426105
    add esp, 0x20
    ret

    at 0x4367D4 /* the two calls of InitExtensions that K1DC takes over */
    published E8, A7, 91, 02, 00
    at 0x4373BD
    published E8, 1E, 21, 04, 00

    at 0x43D0F0 /* InternalPostProcess asks the material in EBP */
    published 8B, CD
    published E8, 59, 21, FE, FF
    published 84, C0
    setnz al
    movzx eax, al
    ret

    at 0x44DC0C /* the style of a window that is not full screen */
    published BE, 00, 00, CF, 02

    at 0x44DF8E /* builds the resources of soft shadows */
    published E8, 2D, 8D, FD, FF

    at 0x45F5A0 /* getATIFragmentShadersDisabled */
    cmp dword ptr [0x78E504], -1
    jne 1f
    mov dword ptr [0x78E504], 0
1:  mov eax, JUNK
    cmp dword ptr [0x78E504], 1
    sete al
    ret

    at 0x45F680 /* AurBumpyShinyAvailable */
    mov eax, [0x78E510]
    ret

    at 0x45F7E0 /* the first reader of the soft-shadow lock */
    published A1, 60, B8, 7B, 00, 85, C0, 75, 03, 33, C0, C3, A1, 24, E5, 78, 00
    answer 1

    at 0x45F910 /* whether the driver makes mipmaps; left to itself, no on the ATI path */
    xor eax, eax
    cmp dword ptr [0x78E538], 1
    sete al
    ret

    at 0x45FA64 /* the second reader of the lock */
    published 8B, 0D, 60, B8, 7B, 00, 85, C9, 74, 36, 8B, 0D, 24, E5, 78, 00
    answer 1
    at 0x45FAA4
    answer 0

    at 0x470D30 /* GetRenderPath asks the material of the part in ESI */
    sub esp, 0x14
    goto 0x470D4A
    at 0x470D4A
    published 8B, 4E, 44, 88, 44, 24, 10
    published E8, FA, E4, FA, FF
    published 8B, 4E, 44
    movzx eax, al
    add esp, 0x14
    ret

    at 0x470EB6 /* GetRenderPath chooses between paths 5 and 6 */
    published E8, E5, E6, FE, FF
    published F6, D8, 1B, C0, 83, C0, 06
    ret

    at 0x47A2F0
    jmp _dispatch_on_ati

    at 0x48A520 /* RenderSkinnedVP chooses an enum skin_branch for the part in EBP */
    cmp dword ptr [ebp + PART_IS_SHINY], 0
    goto 0x48AB8F, jne
    goto 0x48AD53
    at 0x48AB8F
    published E8, EC, 4A, FD, FF
    published 85, C0, 0F, 84, B7, 01, 00, 00
    answer 1
    at 0x48AD53
    cmp dword ptr [ebp + PART_HAS_TANGENTS], 0
    goto 0x48B534, je
    at 0x48AD63, 0x90
    published E8, 38, 48, FD, FF
    published 84, C0, 0F, 84, C4, 07, 00, 00
    answer 2
    at 0x48B534
    published 8B, 4D, 44
    published E8, 14, 3D, F9, FF
    published 84, C0, 0F, 84, 1C, 07, 00, 00
    published E8, 57, 40, FD, FF
    test al, al
    goto 0x48BC60, jz
    answer 3
    at 0x48BC60
    cmp dword ptr [ebp + PART_HAS_TANGENTS], 0
    goto 0x48C5DB, je
    at 0x48BC70, 0x90
    published E8, 2B, 39, FD, FF
    test al, al
    goto 0x48C59A, jz
    answer 4
    at 0x48C59A
    published E8, 01, 30, FD, FF
    published 84, C0, 75, 38
    answer 5
    at 0x48C5DB
    answer 6

    at 0x4A7114 /* RenderGrassPolys, on two of its routes, finds the vertices of the bin in ESI */
    published 8D, 46, 40
    ret
    at 0x4A71CE
    published 8D, 46, 40
    ret

.macro free_first_buffer
    push dword ptr [esi + 0x38]
    goto 0x6FA390, call
    add esp, 4
.endm

    at 0x4A8350 /* the destructor of the grass bin in ESI */
    free_first_buffer
    at 0x4A8380, 0x90
    published 8B, 46, 3C, 50, E8, 07, 20, 25, 00
    add esp, 4
    ret

    at 0x4A8460 /* DestroyGrassPolys */
    free_first_buffer
    at 0x4A847C, 0x90
    published 8B, 56, 3C, 52, E8, 0B, 1F, 25, 00
    add esp, 4
    ret

    at 0x5F0C60 /* the test of the size in the ini file */
    published 8B, 44, 24, 04, 3D, 20, 03, 00, 00

    at 0x6FA390
    jmp _free_buffer
    at 0x73C1D0

.macro data address, kind, values:vararg
    at \address, 0
    \kind \values
.endm

.macro program address, header, length
    data \address, .ascii, "\header"
    at \address + \length, '.'
    .byte 0
.endm

    begin .grdata, dr, 0x73D000
    data 0x73D6FC, .float, 1000, 0
    data 0x73D708, .float, 0.001
    data 0x73F0A8 + 0x20, .long, 0x41EF50
    data 0x73F0A8 + 0xB4, .long, 0x4214B0
    data 0x73F42C, .asciz, "GL_ATI_fragment_shader"
    data 0x742F00, .float, 9
    data 0x743950, .asciz, "END"
    at 0x78CBFE, 0

    begin .gdata, dw, 0x78D000
    data 0x78E420, .long, 1 /* the player's switch for soft shadows */
    data 0x78E4FC, .long, 1, 2, -1, -1, -1, 1
    data 0x78E524, .long, -1
    data 0x78E538, .long, -1
    data 0x78E5EC, .long, 1
    data 0x78E8B8, .float, 1
    program 0x78E8C8, "!!ARBvp1.0", 1834
    program 0x7938C8, "!!ARBvp1.0", 3376
    program 0x79A218, "!!VP1.0", 993
    program 0x79A600, "!!VP1.0", 879
    at 0x835498, 0

/* void run_routine(uintptr_t address, struct registers *registers) loads the registers, calls the
 * routine and stores them again, with ESP as its change. It survives any value left in them. */
    .lcomm routine, 4
    .lcomm saved_stack, 4
    .lcomm block, 4

    .text
    .globl _run_routine
_run_routine:
    pushad
    mov eax, [esp + 36]
    mov [routine], eax
    mov eax, [esp + 40]
    mov [block], eax
    .irp offset, 28, 24, 20, 16, 12, 8, 4, 0
    push dword ptr [eax + \offset]
    .endr
    popad
    mov [saved_stack], esp
    call [routine]
    pushad
    mov esi, esp
    mov edi, [block]
    mov ecx, 8
    rep movsd
    mov esp, [saved_stack]
    sub [edi - 20], esp
    popad
    ret
