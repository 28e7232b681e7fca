# Run by ctest: asks a test program for its tests, and makes each a test with a process of its own.
function(memseg_discover label program)
  if(NOT EXISTS "${program}")
    add_test("${label}/is_built" "${program}")
    set_tests_properties("${label}/is_built" PROPERTIES LABELS "${label}")
    return()
  endif()
  execute_process(COMMAND ${ARGN} "${program}" --list
    OUTPUT_VARIABLE names OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\r" "" names "${names}")
  string(REPLACE "\n" ";" names "${names}")
  foreach(name IN LISTS names)
    add_test("${name}" ${ARGN} "${program}" "${name}")
    set_tests_properties("${name}" PROPERTIES LABELS "${label}" TIMEOUT 300
      SKIP_REGULAR_EXPRESSION "!!! COULD NOT RUN")
  endforeach()
endfunction()
