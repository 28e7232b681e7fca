# Installs the native library for find_package and pkg-config, and the sources for Wasm. A module
# compiles the library with its own toolchain and flags, so no Wasm archive is installed.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(_memseg_kit "${CMAKE_INSTALL_DATADIR}/memseg")
install(FILES CMakeLists.txt LICENSE DESTINATION "${_memseg_kit}")
install(DIRECTORY include src wasm DESTINATION "${_memseg_kit}")
install(FILES cmake/library.cmake cmake/module.cmake cmake/bindings.cmake
  DESTINATION "${_memseg_kit}/cmake")

if(MEMSEG_WASM)
  return()
endif()

set(_memseg_package "${CMAKE_INSTALL_LIBDIR}/cmake/memseg")
install(TARGETS memseg EXPORT memseg INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/memseg TYPE INCLUDE)
install(EXPORT memseg NAMESPACE memseg:: FILE memseg-targets.cmake DESTINATION "${_memseg_package}")
configure_package_config_file(cmake/memseg-config.cmake.in memseg-config.cmake
  INSTALL_DESTINATION "${_memseg_package}" PATH_VARS _memseg_kit)
write_basic_package_version_file(memseg-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/memseg-config.cmake"
  "${PROJECT_BINARY_DIR}/memseg-config-version.cmake" DESTINATION "${_memseg_package}")

# Relative to the .pc file, so that `cmake --install --prefix` and moving the prefix both work.
file(RELATIVE_PATH _memseg_to_include
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/memseg.pc.in memseg.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/memseg.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
