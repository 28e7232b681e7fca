# The library: memseg::memseg everywhere, and in Wasm its shared-memory twin and the JS boundary.

if(EMSCRIPTEN OR CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(MEMSEG_WASM ON)
else()
  set(MEMSEG_WASM OFF)
endif()

file(GLOB _memseg_sources CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/src/*.c" "${PROJECT_SOURCE_DIR}/src/platform/*.c")

function(_memseg_compile_as_library target)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
  if(MEMSEG_DEVELOPER)
    target_compile_options(${target} PRIVATE
      "$<TARGET_PROPERTY:memseg_warnings,INTERFACE_COMPILE_OPTIONS>")
  endif()
endfunction()

# The linker takes from an archive only what C code calls, and nothing in C calls the boundary's
# exports. So they are also an object library, <target>_boundary, which a module links whole.
function(_memseg_add_wasm_library target threads)
  file(GLOB boundary CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/wasm/*.c")
  add_library(${target}_boundary OBJECT EXCLUDE_FROM_ALL ${boundary})
  add_library(${target} STATIC ${_memseg_sources} "$<TARGET_OBJECTS:${target}_boundary>")
  foreach(part ${target} ${target}_boundary)
    _memseg_compile_as_library(${part})
    target_compile_options(${part} PUBLIC -msimd128 -mbulk-memory -mmutable-globals)
  endforeach()
  if(NOT EMSCRIPTEN)
    target_sources(${target} PRIVATE "${PROJECT_SOURCE_DIR}/wasm/wasi/sbrk.c")
  endif()
  if(EMSCRIPTEN AND COMMAND _memseg_emscripten_library)
    _memseg_emscripten_library(${target} ${threads})
  elseif(threads AND COMMAND _memseg_threads_library)
    _memseg_threads_library(${target})
  endif()
endfunction()

if(MEMSEG_WASM)
  if(EMSCRIPTEN)
    include("${PROJECT_SOURCE_DIR}/wasm/emscripten.cmake" OPTIONAL)
  else()
    include("${PROJECT_SOURCE_DIR}/wasm/threads.cmake" OPTIONAL)
  endif()
  _memseg_add_wasm_library(memseg ${MEMSEG_THREADS})
  if(NOT MEMSEG_THREADS)
    _memseg_add_wasm_library(memseg_threads ON)
    set_target_properties(memseg_threads PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
    set_target_properties(memseg_threads_boundary PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
else()
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads REQUIRED)
  add_library(memseg ${_memseg_sources})
  _memseg_compile_as_library(memseg)
  target_link_libraries(memseg PUBLIC Threads::Threads)
  # SOVERSION changes with any struct that the headers' inline code reads.
  set_target_properties(memseg PROPERTIES
    POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()

add_library(memseg::memseg ALIAS memseg)
