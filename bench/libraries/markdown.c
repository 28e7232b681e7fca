/* md4c renders 2 MB of Markdown. */
#include "inputs.h"
#include "work.h"

#include <md4c-html.h>

static void take(const MD_CHAR *html, MD_SIZE size, void *sum) {
    *(uint32_t *)sum = checksum(*(uint32_t *)sum, html, size);
}

uint32_t run(void) {
    static char text[2 << 20];
    static size_t size;
    if (!size) {
        size = fill_with(
            "## @ @\n\n@ @ *@* @ @ @ `@` @ @ @ @, @ [@ @](/@/@) @ @.\n@ @ **@ @** @ & @ @ @.\n\n"
            "- @ @ @\n- @ @\n\n    @(@);\n\n| @ | @ |\n|---|---|\n| @ | @ |\n\n",
            text, sizeof text);
    }
    uint32_t sum = 0;
    return md_html(text, (MD_SIZE)size, take, &sum, MD_DIALECT_GITHUB, 0) ? 0 : sum;
}
