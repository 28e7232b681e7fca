# The BINDINGS of memseg_add_module: <name>.js and <name>.d.ts, as `memseg build` writes them.

# Reads the caller's ARG_*.
function(_memseg_bindings name)
  get_filename_component(step "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../cli/cmake-step.js" ABSOLUTE)
  find_program(MEMSEG_NODE node DOC "Node, which writes a module's bindings")
  if(NOT MEMSEG_NODE OR NOT EXISTS "${step}")
    message(FATAL_ERROR "memseg_add_module(${name}): BINDINGS needs Node 20 or later on PATH, and "
      "memseg from its npm package or a checkout")
  endif()

  set(inputs "")
  set(arguments "")
  foreach(kind SOURCES HEADERS NOTES)
    foreach(file IN LISTS ARG_${kind})
      get_filename_component(file "${file}" ABSOLUTE)
      list(APPEND inputs "${file}")
      if(kind STREQUAL "HEADERS")
        list(APPEND arguments --header)
      elseif(kind STREQUAL "NOTES")
        list(APPEND arguments --notes)
      endif()
      list(APPEND arguments "${file}")
    endforeach()
  endforeach()
  if(ARG_THREADS)
    list(APPEND arguments --threads)
  endif()
  if(ARG_STRICT)
    list(APPEND arguments --strict)
  endif()

  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set(glue "${stem}.glue.c")
  if(ARG_HEADERS MATCHES "\\.(hh|hpp|hxx)(;|$)")
    set(glue "${stem}.glue.cpp")
  endif()
  # The C is read as it is compiled: with the target's folders, definitions and options.
  set(folders "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" configuration)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${configuration}}")
  list(FILTER flags INCLUDE REGEX "^-[DUI].")
  add_custom_command(OUTPUT "${glue}" "${stem}.exports" "${stem}.types" "${stem}.js" "${stem}.d.ts"
    DEPENDS ${inputs} DEPFILE "${stem}.d" VERBATIM COMMAND_EXPAND_LISTS
    COMMAND "${MEMSEG_NODE}" "${step}" ${arguments} --compiler "${CMAKE_C_COMPILER}"
      --output "${stem}" --glue "${glue}" --exports "${stem}.exports" -- ${flags}
      "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>"
      "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>"
      "$<TARGET_PROPERTY:${name},COMPILE_OPTIONS>")
  target_sources(${name} PRIVATE "${glue}")
  target_link_options(${name} PRIVATE "-Wl,@${stem}.exports")
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${stem}.exports")
  # Emscripten may minify the exports' names, so there each function is checked when it is bound.
  if(NOT EMSCRIPTEN)
    get_filename_component(check "${step}/../cmake-check.js" ABSOLUTE)
    add_custom_command(TARGET ${name} POST_BUILD VERBATIM
      COMMAND "${MEMSEG_NODE}" "${check}" "$<TARGET_FILE:${name}>" "${stem}.types")
  endif()
endfunction()
