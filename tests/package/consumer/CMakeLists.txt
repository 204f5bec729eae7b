# A user's project, which scripts/check_install.sh builds outside the checkout. It takes Lifeline
# from the git URL in LIFELINE_URL if that is set, and otherwise finds the installed package.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C)

function(describe_settings out)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(${out} "${CMAKE_BUILD_TYPE}|${CMAKE_C_FLAGS}|${CMAKE_C_FLAGS_RELEASE}|${CMAKE_C_STANDARD}|\
${CMAKE_EXPORT_COMPILE_COMMANDS}|${options}|${definitions}" PARENT_SCOPE)
endfunction()

describe_settings(before)
if(LIFELINE_URL)
  include(FetchContent)
  FetchContent_Declare(lifeline GIT_REPOSITORY ${LIFELINE_URL} GIT_TAG ${LIFELINE_TAG})
  FetchContent_MakeAvailable(lifeline)
else()
  find_package(lifeline 1.0 REQUIRED)
endif()
describe_settings(after)

if(NOT before STREQUAL after)
  message(FATAL_ERROR "Lifeline changed our settings from ${before} to ${after}")
endif()
if(TARGET life OR TARGET test_support OR TARGET example_basics)
  message(FATAL_ERROR "Lifeline added more than its library")
endif()

add_executable(with_shared basics.c)
target_link_libraries(with_shared PRIVATE lifeline::lifeline)
add_executable(with_static basics.c)
target_link_libraries(with_static PRIVATE lifeline::static)
