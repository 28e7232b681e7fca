# As windows-toolchain.cmake, with Clang over MinGW-w64's libraries.
include("${CMAKE_CURRENT_LIST_DIR}/windows-toolchain.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../wasm/find-clang.cmake")

execute_process(COMMAND x86_64-w64-mingw32-gcc-posix -print-libgcc-file-name
  OUTPUT_VARIABLE _memseg_libgcc OUTPUT_STRIP_TRAILING_WHITESPACE)
get_filename_component(_memseg_libgcc "${_memseg_libgcc}" DIRECTORY)
set(CMAKE_C_COMPILER "${MEMSEG_CLANG}")
set(CMAKE_C_COMPILER_TARGET x86_64-w64-windows-gnu)
foreach(kind EXE SHARED MODULE)
  string(APPEND CMAKE_${kind}_LINKER_FLAGS_INIT " -fuse-ld=lld -L${_memseg_libgcc}")
endforeach()
