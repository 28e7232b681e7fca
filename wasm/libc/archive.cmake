# For wasi-toolchain.cmake: gives every program setjmp and the rest of standard C. A library's own CMake
# links programs before any target exists, to find out what the system has. So the archive is built now.

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MEMSEG_LIBC_ARCHIVE)
if(NOT MEMSEG_LIBC_ARCHIVE)
  set(MEMSEG_LIBC_ARCHIVE "${CMAKE_BINARY_DIR}/CMakeFiles/memseg-libc/libc.a")
  get_filename_component(_memseg_folder "${MEMSEG_LIBC_ARCHIVE}" DIRECTORY)
  file(MAKE_DIRECTORY "${_memseg_folder}")
  separate_arguments(_memseg_arguments UNIX_COMMAND "${_memseg_flags}")
  foreach(_memseg_part bytes locks permissions protector setjmp standard)
    # The features come last, because bytes.c needs the bulk memory that the tuning turns off.
    execute_process(WORKING_DIRECTORY "${_memseg_folder}" COMMAND_ERROR_IS_FATAL ANY
      COMMAND "${CMAKE_C_COMPILER}" --target=${CMAKE_C_COMPILER_TARGET} ${_memseg_arguments}
        ${_memseg_features} -O2 -c "${CMAKE_CURRENT_LIST_DIR}/${_memseg_part}.c")
    execute_process(WORKING_DIRECTORY "${_memseg_folder}" COMMAND_ERROR_IS_FATAL ANY
      COMMAND "${CMAKE_AR}" rcs libc.a ${_memseg_part}.o)
  endforeach()
endif()

string(JOIN " " CMAKE_C_STANDARD_LIBRARIES_INIT
  "\"${MEMSEG_LIBC_ARCHIVE}\"" ${_memseg_wasi_libraries})
set(CMAKE_CXX_STANDARD_LIBRARIES_INIT "${CMAKE_C_STANDARD_LIBRARIES_INIT}")
