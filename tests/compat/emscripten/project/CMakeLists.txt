# A user's project, which the emscripten suite configures with emcmake.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES C)

add_subdirectory(../../../.. memseg)
memseg_add_module(user SOURCES user.c EXPORTS sum make end_arena count_up overrun grow)

memseg_add_module(own_lists SOURCES user.c EXPORTS sum make end_arena count_up overrun grow)
target_link_options(own_lists PRIVATE
  -sEXPORTED_RUNTIME_METHODS=ccall -sEXPORTED_FUNCTIONS=_strlen -sASSERTIONS)
