foreach(transcript first_release additions)
    add_test(NAME Compatibility.${transcript}
             COMMAND ${GOMOKU_PYTHON} -B replay.py $<TARGET_FILE:gomoku-server> ${transcript}.txt
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
add_test(NAME Compatibility.patterns COMMAND ${GOMOKU_PYTHON} -B -m unittest test_patterns
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Compatibility.first_release Compatibility.additions Compatibility.patterns
                     PROPERTIES LABELS compatibility)
