# memseg_add_module(<name>
#   [SOURCES <file>...]     C and C++ files of the module
#   [EXPORTS <function>...] functions that JavaScript may call
#   [STACK_SIZE <bytes>]    64 KiB by default
#   [MAX_MEMORY <bytes>]    a multiple of 64 KiB; 4 GiB by default
#   [THREADS]               shared memory, for use from workers
#   [BINDINGS]              also write <name>.js and <name>.d.ts, and export what they bind
#   [STRICT]                as BINDINGS, but fail unless each function is checked or marked raw
#   [HEADERS <file>...]     what is bound; by default the sources' own functions
#   [NOTES <file>...])      what C's types cannot say
#
# Makes the executable target <name>, which builds <name>.wasm: a reactor that load() opens. It
# imports from WASI only what the sources need. Under Emscripten it comes with that toolchain's glue.
function(memseg_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "THREADS;BINDINGS;STRICT" "STACK_SIZE;MAX_MEMORY"
    "SOURCES;EXPORTS;HEADERS;NOTES")
  if(ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "memseg_add_module(${name}): unknown arguments: ${ARG_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT TARGET memseg_boundary)
    get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
    message(FATAL_ERROR "memseg_add_module(${name}) needs a Wasm compiler. Configure a new build "
      "directory with --toolchain ${root}/wasm/wasi-toolchain.cmake")
  endif()
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../wasm/flags.cmake")
  _memseg_size_option(STACK_SIZE 65536 16)
  _memseg_size_option(MAX_MEMORY 4294967296 65536)
  if(ARG_MAX_MEMORY GREATER _memseg_most_memory)
    set(ARG_MAX_MEMORY ${_memseg_most_memory})
  endif()

  set(library memseg)
  if(NOT TARGET memseg_threads)
    set(ARG_THREADS ON) # MEMSEG_THREADS made the only library a shared-memory one
  elseif(ARG_THREADS)
    set(library memseg_threads)
  endif()

  add_executable(${name} ${ARG_SOURCES} "$<TARGET_OBJECTS:${library}_boundary>")
  target_link_libraries(${name} PRIVATE ${library})
  # The bundled core contains no user code, so it has no frees to observe.
  if(NOT _memseg_is_bundled)
    target_sources(${name} PRIVATE "$<TARGET_OBJECTS:${library}_frees>")
    if(NOT EMSCRIPTEN)
      target_link_options(${name} PRIVATE ${_memseg_release_wraps})
    endif()
  endif()
  if(EMSCRIPTEN)
    _memseg_emscripten_module(${name})
  else()
    _memseg_wasi_module(${name})
    if(ARG_THREADS)
      _memseg_threads_module(${name})
    endif()
  endif()
  if(ARG_BINDINGS OR ARG_HEADERS OR ARG_NOTES OR ARG_STRICT)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bindings.cmake")
    _memseg_bindings(${name})
  endif()
endfunction()

# Gives ARG_<option> its default, and refuses what the linker would misread or reject obscurely.
function(_memseg_size_option option default unit)
  set(value "${default}")
  if(DEFINED ARG_${option})
    set(value "${ARG_${option}}")
  endif()
  if(value MATCHES "^[1-9][0-9]*$" AND value LESS_EQUAL 4294967296)
    math(EXPR rest "${value} % ${unit}")
    if(rest EQUAL 0)
      set(ARG_${option} ${value} PARENT_SCOPE)
      return()
    endif()
  endif()
  message(FATAL_ERROR "memseg_add_module(${name}): ${option} is \"${value}\", but must be a number "
    "of bytes, a multiple of ${unit} and at most 4294967296")
endfunction()

# Adds flags of wasm/flags.cmake, with the caller's ARG_* in their placeholders.
function(_memseg_link_sized name)
  set(STACK_SIZE ${ARG_STACK_SIZE})
  set(MAX_MEMORY ${ARG_MAX_MEMORY})
  string(CONFIGURE "${ARGN}" flags @ONLY)
  target_link_options(${name} PRIVATE ${flags})
endfunction()

function(_memseg_wasi_module name)
  list(TRANSFORM ARG_EXPORTS PREPEND "LINKER:--export=" OUTPUT_VARIABLE exports)
  set_target_properties(${name} PROPERTIES SUFFIX ".wasm" MEMSEG_MODULE ON)
  _memseg_link_sized(${name} ${_memseg_wasi_link})
  target_link_options(${name} PRIVATE ${exports} ${_memseg_module_wraps}
    "$<$<NOT:$<CONFIG:Debug,RelWithDebInfo>>:${_memseg_strip_link}>")

  set(passes "")
  if(ARG_THREADS AND NOT _memseg_is_bundled)
    set(passes ${_memseg_threads_passes})
  endif()
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    list(APPEND passes ${_memseg_optimise})
    if(NOT _memseg_is_bundled)
      list(APPEND passes ${_memseg_frees_passes})
    endif()
    if(ARG_STACK_SIZE GREATER_EQUAL _memseg_low_memory_least_stack)
      list(APPEND passes ${_memseg_low_memory_passes})
    endif()
  endif()
  find_program(MEMSEG_WASM_OPT wasm-opt DOC "Binaryen's optimiser")
  if(NOT MEMSEG_WASM_OPT)
    message(WARNING "${name}.wasm will be larger and slower without wasm-opt, and a worker's stack "
      "will not be checked: install Binaryen")
  elseif(passes)
    add_custom_command(TARGET ${name} POST_BUILD VERBATIM COMMAND_EXPAND_LISTS
      COMMAND "${MEMSEG_WASM_OPT}" ${passes} "$<$<CONFIG:Debug,RelWithDebInfo>:-g>"
        "$<TARGET_FILE:${name}>" -o "$<TARGET_FILE:${name}>")
  endif()
endfunction()
