# Generated structs, and the check of memseg's layouts against what this compiler makes of them.
# The generator needs Node, so the target is built only by name.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated.c")
add_custom_command(OUTPUT "${generated}" DEPENDS generate.js types.js VERBATIM
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/generate.js" "${generated}")

if(NOT MEMSEG_WASM)
  add_executable(generated_structs check.c "${generated}")
  target_link_libraries(generated_structs PRIVATE memseg)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  memseg_add_module(generated_structs SOURCES check.c "${generated}"
    EXPORTS first_disagreement type_size type_alignment member_offset)
else()
  return()
endif()
set_target_properties(generated_structs PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(generated_structs PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(generated_structs PRIVATE memseg_warnings)

if(MEMSEG_WASM)
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/packed.c")
  add_custom_command(OUTPUT "${packed}" DEPENDS generate-packed.js packed-types.js VERBATIM
    COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/generate-packed.js" "${packed}")
  memseg_add_module(packed_structs SOURCES "${packed}")
  set_target_properties(packed_structs PROPERTIES EXCLUDE_FROM_ALL ON)
  target_include_directories(packed_structs PRIVATE "${PROJECT_SOURCE_DIR}/tests/js/fixtures")
  # It fills each bit-field with -1, whatever its width.
  target_compile_options(packed_structs PRIVATE -w)
endif()
