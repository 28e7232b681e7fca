if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(OpenCL QUIET)
if(OpenCL_FOUND)
  add_executable(opencl_buffer main.c)
  target_link_libraries(opencl_buffer PRIVATE memseg::memseg memseg_warnings OpenCL::OpenCL)
endif()
