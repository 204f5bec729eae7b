# Run by CPack on the files it has staged. Under /usr, Debian's zsh looks for completions only in
# vendor-completions.
if(CPACK_GENERATOR STREQUAL "DEB")
  file(GLOB_RECURSE staged LIST_DIRECTORIES ON ${CPACK_TEMPORARY_DIRECTORY}/*)
  list(FILTER staged INCLUDE REGEX "/zsh/site-functions$")
  foreach(folder IN LISTS staged)
    get_filename_component(parent ${folder} DIRECTORY)
    file(RENAME ${folder} ${parent}/vendor-completions)
  endforeach()
endif()
