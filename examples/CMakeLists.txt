# The examples see only what a user of the installed library sees.
foreach(name basics console frames identify)
  add_executable(example_${name} ${name}.c)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  target_compile_options(example_${name} PRIVATE ${LIFELINE_WARNINGS})
endforeach()
target_link_libraries(example_basics PRIVATE lifeline::static)
target_link_libraries(example_frames PRIVATE lifeline::lifeline)
target_link_libraries(example_identify PRIVATE lifeline::lifeline)
