# No zlib is packaged for Wasm, so it is compiled from the sources that one npm package carries.
file(GLOB sources CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/tests/package/others/node_modules/zlib-sync/deps/zlib/*.c")
list(FILTER sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
if(sources AND CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  memseg_add_module(zlib SOURCES ${sources}
    EXPORTS deflateInit_ deflate deflateEnd inflateInit_ inflate inflateEnd)
  set_target_properties(zlib PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
