add_folder_library(testsupport support)
target_link_libraries(testsupport PUBLIC cli Qt6::Test)
# Tests spend their time in the product, so their own code is not worth optimising.
target_compile_options(testsupport PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_definitions(testsupport PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(testsupport PRIVATE ${COMMON_HEADERS} <QJsonArray> <QJsonDocument> <QJsonObject> <QTest>)
add_dependencies(testsupport catalog)

# Tests below ui/ also get the window.
add_folder_library(windowsupport ui/support)
target_link_libraries(windowsupport PUBLIC testsupport ui)
target_precompile_headers(windowsupport PRIVATE ${COMMON_HEADERS} <QTest> <QtWidgets>)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS tst_*.cpp)
foreach(file ${tests})
  cmake_path(GET file STEM name)
  add_executable(${name} ${file})
  set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
  set(support testsupport)
  if(file MATCHES "/tests/ui/[a-z/_]+\\.cpp$")
    set(support windowsupport)
  endif()
  target_link_libraries(${name} PRIVATE ${support})
  target_precompile_headers(${name} REUSE_FROM ${support})
  add_test(NAME ${name} COMMAND ${name})
  set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${home}/data;XDG_CONFIG_HOME=${home}/config;XDG_STATE_HOME=${home}/state")
endforeach()

target_link_libraries(tst_fit PRIVATE fit)

# The linker keeps one copy of each inline function, so unoptimised support would slow the product that is timed.
file(GLOB files CONFIGURE_DEPENDS support/*.cpp ui/support/*.cpp)
add_library(benchsupport STATIC EXCLUDE_FROM_ALL ${files})
set_target_properties(benchsupport PROPERTIES UNITY_BUILD_MODE GROUP EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(benchsupport PUBLIC cli ui Qt6::Test)
target_compile_definitions(benchsupport PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(benchsupport catalog)

# `./dev bench` builds and runs each of these.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.cpp)
foreach(file ${benchmarks})
  cmake_path(GET file STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${file})
  target_link_libraries(${name} PRIVATE benchsupport)
  add_dependencies(benchmarks ${name})
endforeach()

add_dependencies(tst_nothinglost rigwright rigwright-cli)
add_subdirectory(fuzz)

add_executable(floor-window EXCLUDE_FROM_ALL bench/floors/window.cpp)
target_link_libraries(floor-window PRIVATE Qt6::Widgets)
add_executable(floor-console EXCLUDE_FROM_ALL bench/floors/console.cpp)
target_link_libraries(floor-console PRIVATE Qt6::Sql)
add_dependencies(bench_startup floor-window floor-console rigwright rigwright-cli)
add_dependencies(tst_costandchart rigwright)
add_dependencies(bench_features rigwright rigwright-cli)
