# The tests that count or fail the library's calls to malloc, which the linker reroutes.
if(MEMSEG_WASM OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_library(memseg_metered_malloc OBJECT metered_malloc.c)
target_link_libraries(memseg_metered_malloc PRIVATE memseg_warnings)
target_link_options(memseg_metered_malloc INTERFACE
  "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign,--wrap=free")

memseg_add_tests(memseg_fault_tests native out_of_memory_test.c footprint_test.c)
target_link_libraries(memseg_fault_tests PRIVATE memseg_metered_malloc)

# A sanitizer's runtime has keys of its own, which must not be rerouted.
if(NOT CMAKE_C_FLAGS MATCHES "sanitize")
  memseg_add_tests(memseg_key_tests native marked_keys_test.c)
  target_link_options(memseg_key_tests PRIVATE
    "LINKER:--wrap=pthread_key_create,--wrap=pthread_key_delete")
endif()

# A sanitizer or an emulator would be what these measured.
if(NOT CMAKE_C_FLAGS MATCHES "sanitize" AND NOT CMAKE_CROSSCOMPILING)
  memseg_add_tests(memseg_scale_tests scale scale_test.c reuse_test.c many_threads_test.c
    reloading_test.c ../threads/team.c)
  target_compile_definitions(memseg_scale_tests PRIVATE _GNU_SOURCE)
  target_link_libraries(memseg_scale_tests PRIVATE memseg_metered_malloc memseg_test_plugins)

  # The library again, counting its steps. Its objects take the place of the archive's.
  get_target_property(sources memseg SOURCES)
  add_library(memseg_counting_steps OBJECT ${sources})
  target_include_directories(memseg_counting_steps PRIVATE "${PROJECT_SOURCE_DIR}/include")
  target_compile_options(memseg_counting_steps PRIVATE -O0 -fsanitize-coverage=trace-pc)
  set_target_properties(memseg_counting_steps PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  memseg_add_tests(memseg_step_tests scale steps_test.c "$<TARGET_OBJECTS:memseg_counting_steps>")

  # With the whole program in view, a compiler must still see a close in the middle of a loop.
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    add_executable(memseg_whole_program EXCLUDE_FROM_ALL ../identical/loop_test.c ${sources})
    set_target_properties(memseg_whole_program PROPERTIES
      INTERPROCEDURAL_OPTIMIZATION ON EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(memseg_whole_program PRIVATE memseg_harness)
  endif()

  add_executable(memseg_scale_times scale_times.c)
  target_link_libraries(memseg_scale_times PRIVATE memseg memseg_warnings)
endif()
