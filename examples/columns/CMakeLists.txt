# The native program. `memseg build` makes the module, as the head of main.js says.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(columns_engine STATIC csv.c dictionary.c group.c numbers.c read.c)
  target_link_libraries(columns_engine PUBLIC memseg::memseg memseg_warnings)
  add_executable(columns main.c)
  add_executable(columns_test columns_test.c)
  target_link_libraries(columns PRIVATE columns_engine)
  target_link_libraries(columns_test PRIVATE columns_engine)
endif()
