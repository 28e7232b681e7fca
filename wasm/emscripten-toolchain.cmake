# Emscripten's own toolchain file, found from the emcc on PATH, so that a preset needs no emcmake.
find_program(MEMSEG_EMCC emcc)
if(NOT MEMSEG_EMCC)
  message(FATAL_ERROR "emcc is not on PATH: activate Emscripten first")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MEMSEG_EMCC)
get_filename_component(_memseg_emscripten "${MEMSEG_EMCC}" REALPATH)
get_filename_component(_memseg_emscripten "${_memseg_emscripten}" DIRECTORY)
if(NOT EXISTS "${_memseg_emscripten}/cmake/Modules/Platform/Emscripten.cmake")
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE _memseg_emscripten OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
include("${_memseg_emscripten}/cmake/Modules/Platform/Emscripten.cmake")

# These match the command's flags, so that it can link an archive that is built with this file.
include("${CMAKE_CURRENT_LIST_DIR}/flags.cmake")
string(JOIN " " CMAKE_C_FLAGS_INIT ${_memseg_features} ${_memseg_emscripten_jumps})
string(JOIN " " CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}" ${_memseg_emscripten_exceptions})

# find_package(memseg) then builds the sources that lie beside this file.
set(memseg_DIR "${CMAKE_CURRENT_LIST_DIR}/cmake" CACHE PATH "Where memseg-config.cmake is")
