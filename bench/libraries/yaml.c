/* libyaml loads 1 MB into a document, and frees that. Much of its time goes to malloc and free. */
#include "inputs.h"
#include "work.h"

#include <yaml.h>

uint32_t run(void) {
    static char text[1 << 20];
    static size_t size;
    if (!size) {
        size = fill_with(
            "- @: @ @ @\n  @: [@, @, \"@ @\"]\n  @:\n    @: @\n    @: |\n      @ @ @ @ @\n", text,
            sizeof text);
    }
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser)) return 0;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    if (!yaml_parser_load(&parser, &document)) return 0;
    uint32_t sum = 0;
    for (const yaml_node_t *node = document.nodes.start; node < document.nodes.top; node++) {
        if (node->type != YAML_SCALAR_NODE) continue;
        sum = checksum(sum, node->data.scalar.value, node->data.scalar.length);
    }
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return sum;
}
