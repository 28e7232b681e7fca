# A sanitizer's malloc would be what this measured.
if(CMAKE_CROSSCOMPILING OR NOT TARGET memseg_metered_malloc OR CMAKE_C_FLAGS MATCHES "sanitize")
  return()
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(LUA QUIET IMPORTED_TARGET lua5.4)
endif()
if(LUA_FOUND)
  memseg_add_tests(memseg_lua_tests lua lua_test.c)
  target_include_directories(memseg_lua_tests PRIVATE ../../c/faults)
  target_link_libraries(memseg_lua_tests PRIVATE memseg_metered_malloc PkgConfig::LUA)
endif()
