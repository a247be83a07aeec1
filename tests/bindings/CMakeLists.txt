referee_tests(bindings USES c)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
function(referee_python_test name)
  add_test(NAME bindings.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(bindings.${name} PROPERTIES LABELS bindings SKIP_RETURN_CODE 77
                       ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;REFEREE_BIN=${PROJECT_BINARY_DIR}/bin")
endfunction()

if(REFEREE_APPS)
  referee_python_test(action)
  if(NOT REFEREE_SANITIZE) # A plain Python cannot load a library that needs a sanitizer's runtime.
    referee_python_test(download)
    referee_python_test(python)
    referee_python_test(training)
    referee_python_test(gym)
    referee_python_test(dask)
  endif()
endif()
