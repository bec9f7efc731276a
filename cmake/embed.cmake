# embed_files(TARGET SYMBOL FOLDER PATTERN...): builds the matching files below FOLDER into TARGET
# as `const Asset SYMBOL[]` (sim/doc/asset.h). The same file, run as a script, writes the source.
if(CMAKE_SCRIPT_MODE_FILE)
  string(REPLACE "|" ";" names "${names}")
  set(arrays "")
  set(rows "")
  set(index 0)
  foreach(name IN LISTS names)
    file(READ ${folder}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND arrays "static const char file${index}[] = \"${escaped}\";\n")
    string(APPEND rows "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(WRITE ${output}
       "#include \"${header}\"\n${arrays}const Asset ${symbol}[] = {\n${rows}    {NULL, NULL, 0},\n};\n")
  return()
endif()

function(embed_files target symbol folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE paths)
  string(REPLACE ";" "|" joined "${names}")
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -Dnames=${joined} -Dsymbol=${symbol}
            -Doutput=${output} -Dheader=${PROJECT_SOURCE_DIR}/sim/doc/asset.h -P
            ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
