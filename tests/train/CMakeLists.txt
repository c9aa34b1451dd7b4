# The trainer of the estimator's network. Under sanitizers one round would take a minute.
if(NOT YUT_SANITIZE)
  yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} train)
  set_property(TEST train_test_train APPEND PROPERTY ENVIRONMENT "TRAIN=$<TARGET_FILE:train>")
endif()
