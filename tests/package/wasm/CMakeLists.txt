cmake_minimum_required(VERSION 3.22)
project(consumer C)

if(LATER_LIBC)
  include_directories(SYSTEM later-libc)
endif()

find_package(memseg 0.1 REQUIRED)

memseg_add_module(consumer SOURCES consumer.c
  EXPORTS fill_with_sevens use_stack sees_errno ${OPTIONS})
