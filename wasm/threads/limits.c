/* The memory that a module imports must be made before the module is instantiated, and JavaScript
 * cannot ask for its limits. So they are also in a custom section: the bytes that the module starts
 * with, and the most pages that it may have. This file is compiled for each module. */
#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

/* clang-format off */
__asm__(".section .custom_section.memseg.memory,\"\",@\n"
        ".int32 __heap_base\n"
        ".int32 " EXPANDED(MSEG__MAX_PAGES) "\n");
/* clang-format on */
