# What the library and memseg_add_module need under Emscripten.

function(_memseg_emscripten_library target threads)
  # Or emcc would build and link the C++ library for every C program. em++ still does.
  target_link_options(${target} INTERFACE -sDEFAULT_TO_CXX=0)
  if(threads)
    target_compile_options(${target} PUBLIC -pthread)
    target_compile_options(${target}_boundary PUBLIC -pthread)
    target_link_options(${target} INTERFACE -pthread)
  endif()
endfunction()

# Makes <name>.mjs, whose default export gives a module object for attach. Reads the caller's ARG_*.
function(_memseg_emscripten_module name)
  set(library "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/emscripten/library.js")
  set(exports malloc free ${ARG_EXPORTS})
  # A user's -sEXPORTED_FUNCTIONS replaces ours, so the linker is told of each function too. What
  # attach needs besides is exported by library.js, which leaves -sEXPORTED_RUNTIME_METHODS free.
  list(TRANSFORM exports PREPEND "LINKER:--export=" OUTPUT_VARIABLE linker_exports)
  list(TRANSFORM exports PREPEND "_")
  list(JOIN exports "," exports)
  set_target_properties(${name} PROPERTIES SUFFIX ".mjs" LINK_DEPENDS "${library}")
  _memseg_link_sized(${name} ${_memseg_emscripten_link})
  target_link_options(${name} PRIVATE "--js-library=${library}" -sMODULARIZE -sEXPORT_ES6
    -sEXPORTED_FUNCTIONS=${exports} ${linker_exports})
  # Without this, a C++ throw would end the program even if it is caught.
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fexceptions>")
  target_link_options(${name} PRIVATE "$<$<LINK_LANGUAGE:CXX>:-fexceptions>")
  if(ARG_THREADS)
    # The warning is about the speed of the glue's own heap views, which memseg does not use.
    target_link_options(${name} PRIVATE -Wno-pthreads-mem-growth)
  else()
    target_link_options(${name} PRIVATE ${_memseg_emscripten_heap_link} ${_memseg_module_wraps})
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libc/module.c")
  endif()
endfunction()
