/* The heap tests prove little unless their fixture really moves. */
#include "moving_heap.h"
#include "test.h"

TEST(the_fixture_moves_its_storage_unless_it_is_acquired) {
    moving_heap *const heap = moving_heap_new(8, 4);
    unsigned char *const first = moving_host.acquire(heap, 0, 8);
    CHECK_EQ((uintptr_t)first % 8, 4);
    CHECK_OK(moving_host.write(heap, 0, "abcdefgh", 8));
    CHECK(memcmp(first, "abcdefgh", 8) == 0);
    moving_host.release(heap, 0, 8);
    CHECK(first[0] != 'a');
    char bytes[8];
    CHECK_OK(moving_host.read(heap, 0, bytes, 8));
    CHECK(memcmp(bytes, "abcdefgh", 8) == 0);
    moving_heap_free(heap);
}
