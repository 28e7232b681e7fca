cmake_minimum_required(VERSION 3.22)
project(program C)

find_package(memseg REQUIRED)
enable_testing()

# Through a library of the project's own, as most tests reach memseg.
add_library(code INTERFACE)
target_link_libraries(code INTERFACE memseg::memseg)
add_executable(files_test files_test.c)
target_link_libraries(files_test PRIVATE code)
target_link_options(files_test PRIVATE "LINKER:--max-memory=1048576")

file(WRITE "${PROJECT_BINARY_DIR}/digits.txt" "0123456789")
file(WRITE "${PROJECT_BINARY_DIR}/empty.txt" "")
add_test(NAME relative COMMAND files_test digits.txt)
add_test(NAME absolute COMMAND files_test "${PROJECT_BINARY_DIR}/digits.txt")
add_test(NAME failing COMMAND files_test missing.txt)
