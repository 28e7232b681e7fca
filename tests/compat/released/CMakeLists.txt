# Built only by keep.js. The tests open the .wasm files that are committed here.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  memseg_add_module(released_module SOURCES module.c
    EXPORTS count_up open_named close_arena add_atomically negate read_past_end move_point apply)
  target_link_libraries(released_module PRIVATE memseg_warnings)
endif()
