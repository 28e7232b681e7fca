cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

find_package(memseg REQUIRED)

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE memseg::memseg)
target_compile_options(consumer PRIVATE -Wall -Wextra -Wconversion -Werror)
# Otherwise the headers would count as the system's, whose warnings are hidden.
set_target_properties(consumer PROPERTIES CXX_STANDARD 11 NO_SYSTEM_FROM_IMPORTED ON)
