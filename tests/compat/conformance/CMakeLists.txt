# The C replayer of the conformance vectors.
set(sources c/bulk.c c/layouts.c c/operands.c c/replay.c c/values.c c/views.c)

if(NOT MEMSEG_WASM)
  set(harness "${PROJECT_SOURCE_DIR}/tests/c/harness")
  add_executable(conformance_replay ${sources} c/native.c "${harness}/moving_heap.c")
  target_include_directories(conformance_replay PRIVATE "${harness}")
  target_link_libraries(conformance_replay PRIVATE memseg memseg_warnings Threads::Threads)
  add_dependencies(memseg_c_tests conformance_replay)
  add_test(NAME conformance/the_vectors_replay
    COMMAND conformance_replay "${CMAKE_CURRENT_SOURCE_DIR}/vectors.txt")
  set_tests_properties(conformance/the_vectors_replay PROPERTIES LABELS native)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  memseg_add_module(conformance_replay SOURCES ${sources} c/wasm.c EXPORTS replay_text)
  target_link_libraries(conformance_replay PRIVATE memseg_warnings)
endif()
