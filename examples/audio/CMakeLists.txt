if(MEMSEG_WASM AND NOT EMSCRIPTEN)
  memseg_add_module(audio_echo SOURCES echo.c EXPORTS echo)
  target_link_libraries(audio_echo PRIVATE memseg_warnings)
endif()
