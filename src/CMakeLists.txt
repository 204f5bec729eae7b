find_package(ZLIB REQUIRED)
pkg_check_modules(TOMMATH REQUIRED IMPORTED_TARGET libtommath)
pkg_check_modules(MD REQUIRED IMPORTED_TARGET libmd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# The built-in patterns become a constant table.
set(embed_script ${PROJECT_SOURCE_DIR}/patterns/embed.cmake)
file(GLOB_RECURSE pattern_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/*.rle)
string(MD5 pattern_list "${pattern_files}") # changes the command when a file comes or goes
add_custom_command(OUTPUT catalogue_table.c DEPENDS ${embed_script} ${pattern_files} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=catalogue_table.c -DLIST=${pattern_list} -P ${embed_script})
list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/catalogue_table.c)

# The library with its internal symbols visible, for the program and the tests.
add_library(lifeline_core STATIC ${sources})
set_target_properties(lifeline_core PROPERTIES C_VISIBILITY_PRESET hidden
                                               POSITION_INDEPENDENT_CODE ON)
target_include_directories(lifeline_core PUBLIC . ../include)
target_compile_options(lifeline_core PRIVATE ${LIFELINE_WARNINGS})
target_compile_definitions(lifeline_core PRIVATE LIFELINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifeline_core PUBLIC PkgConfig::TOMMATH PkgConfig::MD ZLIB::ZLIB
                                           Threads::Threads m)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set_source_files_properties(kernel/avx2.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
  set_source_files_properties(kernel/avx512.c PROPERTIES COMPILE_OPTIONS "-mavx512f;-mpopcnt")
endif()
