# The C thread tests. The same sources run natively and under Emscripten's pthreads.
file(GLOB sources CONFIGURE_DEPENDS *.c)

if(EMSCRIPTEN)
  set(harness ../harness)
  add_executable(memseg_thread_tests ${sources}
    ${harness}/test.c ${harness}/moving_heap.c ${harness}/target_native.c)
  target_include_directories(memseg_thread_tests PRIVATE ${harness})
  if(TARGET memseg_threads)
    target_link_libraries(memseg_thread_tests PRIVATE memseg_threads memseg_warnings)
  else()
    target_link_libraries(memseg_thread_tests PRIVATE memseg memseg_warnings)
  endif()
  # The tests block while they start threads, which only a thread other than the main one can do.
  # The memory starts small, so that it grows under them.
  target_link_options(memseg_thread_tests PRIVATE
    -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1048576
    -Wno-pthreads-mem-growth "--pre-js=${CMAKE_CURRENT_SOURCE_DIR}/emscripten-exit.js")
  set_target_properties(memseg_thread_tests PROPERTIES SUFFIX ".cjs")
elseif(TARGET js_fixtures)
  # Users' modules with THREADS, which the JS tests open as the fixtures "threads/NAME".
  foreach(name work io)
    set(target fixture_threads_${name})
    memseg_add_module(${target} SOURCES module/${name}.c THREADS MAX_MEMORY 268435456)
    target_include_directories(${target} PRIVATE ../../js/fixtures)
    target_link_libraries(${target} PRIVATE memseg_warnings)
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ../../js/fixtures/threads)
    add_dependencies(js_fixtures ${target})
  endforeach()
elseif(NOT MEMSEG_WASM)
  memseg_add_tests(memseg_thread_tests native ${sources})
  target_compile_definitions(memseg_thread_tests PRIVATE _GNU_SOURCE)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  file(GLOB linux_sources CONFIGURE_DEPENDS linux/*.c)
  target_sources(memseg_thread_tests PRIVATE ${linux_sources})

  # Each plugin has a copy of the library. The programs that load them link memseg_test_plugins.
  set(library memseg)
  if(TARGET memseg_static)
    set(library memseg_static)
  endif()
  add_library(memseg_test_plugins STATIC plugin/loading.c)
  target_link_libraries(memseg_test_plugins PUBLIC memseg_harness ${CMAKE_DL_LIBS})
  function(add_plugin name source)
    string(TOUPPER ${name} macro)
    add_library(memseg_test_${name} MODULE ${source})
    target_link_libraries(memseg_test_${name} PRIVATE ${library} memseg_warnings)
    target_compile_definitions(memseg_test_plugins INTERFACE
      "${macro}_PATH=\"$<TARGET_FILE:memseg_test_${name}>\"")
    add_dependencies(memseg_test_plugins memseg_test_${name})
  endfunction()
  add_plugin(plugin plugin/plugin.c)
  add_plugin(other_plugin plugin/plugin.c)
  add_plugin(small_plugin plugin/small_plugin.c)

  memseg_add_tests(memseg_plugin_tests native plugin/copies_test.c plugin/unloading_test.c team.c)
  target_link_libraries(memseg_plugin_tests PRIVATE memseg_test_plugins)
  target_compile_definitions(memseg_plugin_tests PRIVATE _GNU_SOURCE)
endif()

if(WIN32)
  add_library(memseg_test_plugin MODULE plugin/plugin.c)
  target_link_libraries(memseg_test_plugin PRIVATE memseg memseg_warnings)
  memseg_add_tests(memseg_dll_tests dll windows/dll_test.c team.c)
  target_compile_definitions(memseg_dll_tests PRIVATE
    "PLUGIN_NAME=\"$<TARGET_FILE_NAME:memseg_test_plugin>\"")
  add_dependencies(memseg_dll_tests memseg_test_plugin)
endif()
