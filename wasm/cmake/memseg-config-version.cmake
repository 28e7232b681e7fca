# Accepts a request for this version, or an earlier one with the same major number.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../include/memseg/memseg.h" parts
  REGEX "^#define MSEG_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM parts REPLACE "^.* " "")
list(GET parts 0 major)
list(JOIN parts . PACKAGE_VERSION)

if(PACKAGE_FIND_VERSION_MAJOR EQUAL major AND PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
