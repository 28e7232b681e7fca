# The C side of `npm run bench`. Nothing here is built unless it is asked for by name.
if(EMSCRIPTEN OR MEMSEG_THREADS)
  return()
endif()
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)

add_library(bench_options INTERFACE)
target_link_libraries(bench_options INTERFACE memseg memseg_warnings)
if(NOT MEMSEG_WASM)
  # Where a short loop lies in its cache line can change its time by half, whatever it does.
  target_compile_options(bench_options INTERFACE -falign-functions=64 -falign-loops=64)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # GCC enters these loops by a jump to their middle, and then does not align them as loops.
  set_source_files_properties(c/loop.c PROPERTIES COMPILE_OPTIONS -falign-jumps=64)
endif()

function(bench_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE bench_options)
endfunction()

bench_objects(bench_kernels kernels/kernels.c kernels/light.c kernels/heavy.c kernels/calls.c)
bench_objects(bench_workloads
  c/groups.c c/access.c c/append.c c/arena.c c/bulk.c c/crossing.c c/forms.c c/layout.c
  c/reader.c)
bench_objects(bench_span c/loop.c c/span.c)
set(harness ../cli/bench/c)
bench_objects(bench_harness ${harness}/workload.c ${harness}/crossing.c)

if(MEMSEG_WASM)
  memseg_add_module(bench_c SOURCES c/wasm_main.c
    EXPORTS bench_open bench_variant_name bench_run bench_check)
  target_link_libraries(bench_c PRIVATE bench_options bench_workloads bench_span bench_harness bench_kernels)
  bench_objects(bench_shapes kernels/shapes.c)
  memseg_add_module(bench_calls EXPORTS calloc ends echo kernel_select kernel_call
    initials label_of vector_sum particles_step produce sample count_up visit_chunks
    first_letters counter_new counter_value counter_free)
  target_link_libraries(bench_calls PRIVATE bench_shapes bench_kernels)
  return()
endif()

add_executable(bench_c ${harness}/main.c c/rival.c)
target_link_libraries(bench_c PRIVATE bench_options bench_workloads bench_span bench_harness bench_kernels)

# The loops again, for this machine's own instructions, which is what a JIT compiles for.
bench_objects(bench_span_native c/loop.c c/span.c)
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native MEMSEG_HAS_MARCH_NATIVE)
if(MEMSEG_HAS_MARCH_NATIVE)
  target_compile_options(bench_span_native PRIVATE -march=native)
endif()
check_c_compiler_flag(-mprefer-vector-width=512 MEMSEG_HAS_VECTOR_WIDTH)
if(MEMSEG_HAS_VECTOR_WIDTH)
  target_compile_options(bench_span_native PRIVATE -mprefer-vector-width=512)
endif()
add_executable(bench_c_native ${harness}/main.c c/rival.c)
target_link_libraries(bench_c_native PRIVATE
  bench_options bench_workloads bench_span_native bench_harness bench_kernels)

if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_library(MEMSEG_MIMALLOC mimalloc)
if(MEMSEG_MIMALLOC)
  target_compile_definitions(bench_workloads PRIVATE "BENCH_MIMALLOC=\"${MEMSEG_MIMALLOC}\"")
  target_link_libraries(bench_workloads PUBLIC ${CMAKE_DL_LIBS})
endif()
find_library(MEMSEG_APR apr-1)
find_path(MEMSEG_APR_INCLUDE apr_pools.h PATH_SUFFIXES apr-1.0 apr-1)
if(MEMSEG_APR AND MEMSEG_APR_INCLUDE)
  target_compile_definitions(bench_workloads PRIVATE BENCH_APR)
  target_include_directories(bench_workloads SYSTEM PRIVATE "${MEMSEG_APR_INCLUDE}")
  target_link_libraries(bench_workloads PUBLIC "${MEMSEG_APR}")
endif()
