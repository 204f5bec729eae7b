# The page's engine, and the library's tests, as WebAssembly. scripts/web.sh configures this.
cmake_minimum_required(VERSION 3.18)
project(lifeline_web LANGUAGES C)

set(LIFELINE_WEB_SOURCES "" CACHE PATH "A folder with the source of each C library")
set(root ${PROJECT_SOURCE_DIR}/..)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128)

include(libraries.cmake)

add_subdirectory(${root} lifeline EXCLUDE_FROM_ALL)
set_target_properties(lifeline_objects lifeline_common PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# WebAssembly has no shared libraries, so this one would be a second liblifeline.a.
set_target_properties(lifeline_shared PROPERTIES OUTPUT_NAME unused)
get_directory_property(warnings DIRECTORY ${root} DEFINITION LIFELINE_WARNINGS)

set(CMAKE_C_STANDARD 11)
add_compile_definitions(_GNU_SOURCE)
# The stack is that of a native thread: enough to recurse through the deepest tree.
add_link_options(-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_MEMORY=32MB
                 -sTOTAL_STACK=8MB -sWASM_BIGINT -sALLOW_TABLE_GROWTH)

# ---- The engine: the editor, the pictures, and the page's way in to them ----

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.c ${root}/app/editor/*.c ${root}/app/support/*.c
     ${root}/app/picture/file/*.c ${root}/app/picture/scene/*.c)
embed(po translations.c)
add_executable(engine ${sources} ${root}/app/picture/theme.c)
target_include_directories(engine PRIVATE ${root}/app)
target_compile_options(engine PRIVATE ${warnings})
target_link_libraries(engine PRIVATE lifeline_core web_libraries)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_RUNTIME_METHODS=ccall,FS -sFORCE_FILESYSTEM)

# ---- The library's own comparisons of each engine and kernel with the plain one ----

file(GLOB support CONFIGURE_DEPENDS ${root}/tests/support/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support})
target_include_directories(test_support PUBLIC ${root}/tests)
target_link_libraries(test_support PUBLIC lifeline_core web_libraries)

enable_testing()
add_custom_target(comparisons)
foreach(test kernel/versions kernel/jit engine/patches differential/sequences differential/distances
             differential/table_threads engine/ranges_threads pattern/huge)
  string(REPLACE "/" "_" name ${test})
  string(REPLACE "/" "/test_" source ${test})
  add_executable(${name} EXCLUDE_FROM_ALL ${root}/tests/${source}.c)
  target_link_libraries(${name} PRIVATE test_support)
  # Optimising the linked program would take longer than running it.
  target_link_options(${name} PRIVATE -O0 -sASSERTIONS=0 -sSINGLE_FILE -sEXIT_RUNTIME)
  add_dependencies(comparisons ${name})
  add_test(NAME ${name} COMMAND node $<TARGET_FILE:${name}>)
endforeach()
