referee_tests(suite USES suite)
target_sources(suite_tests PRIVATE ../report/page/browser.cpp)
target_link_libraries(suite_tests PRIVATE nlohmann_json::nlohmann_json)

# The program, and other people's readers of its reports. Each class is a test, so that a skip shows.
find_package(Python3 COMPONENTS Interpreter)
if(REFEREE_APPS AND Python3_Interpreter_FOUND)
  foreach(class Program Patterns Groups Programs Marks Leniency Links Overwriting Confinement
                Samples Json Junit Tap Github Markdown Sarif Csv Gradescope
                Mapping Tables Spellings Messages Estimates Changes Exports Repository)
    add_test(NAME SuiteProgram.${class}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/main.py $<TARGET_FILE:verify-suite> ${class})
    set_tests_properties(SuiteProgram.${class} PROPERTIES LABELS suite SKIP_RETURN_CODE 77)
  endforeach()
endif()
