/* The harness as a Wasm module. Its other half is runner.js. */
#include "../../../wasm/boundary.h"
#include "target.h"

#define IMPORT(type, name, parameters) \
    __attribute__((import_module("test"), import_name(#name))) type name parameters

/* Makes an ArrayBuffer, and returns the number by which the JavaScript host knows it. */
IMPORT(void *, test_import_buffer, (size_t size));
IMPORT(void, test_import_detach, (void *storage));
IMPORT(void, test_import_shrink, (void *storage, size_t size));
IMPORT(bool, test_import_catch, (void (*body)(void *), void *context));
IMPORT(void, test_import_throw, (void));
IMPORT(void, test_import_abort, (const char *message));

const bool test_heap_is_lent = false;

void test_abort(const char *message) {
    test_import_abort(message);
    __builtin_trap();
}

mseg_segment test_heap(mseg_arena arena, size_t size, size_t max_alignment) {
    mseg_segment segment;
    CHECK_OK(mseg_wrap_heap(arena, &mseg__js_host, test_import_buffer(size), size, max_alignment,
                            &segment));
    return segment;
}

void test_heap_detach(mseg_segment segment) {
    test_import_detach(segment.storage_);
}

void test_heap_shrink(mseg_segment segment, size_t size) {
    test_import_shrink(segment.storage_, size);
}

bool test_catch(void (*body)(void *context), void *context) {
    return test_import_catch(body, context);
}

void test_throw(void) {
    test_import_throw();
    __builtin_trap();
}

MSEG__EXPORT(void, test_export_call, (void (*body)(void *), void *context)) {
    body(context);
}

MSEG__EXPORT(size_t, test_export_count, (void)) {
    return test_count();
}

MSEG__EXPORT(const char *, test_export_name, (size_t index)) {
    return test_name(index);
}

MSEG__EXPORT(void, test_export_run, (size_t index)) {
    test_run(index);
}
