add_executable(compile-catalog compilecatalog/main.cpp compilecatalog/classprices.cpp)
target_link_libraries(compile-catalog PRIVATE db)

find_package(Eigen3 REQUIRED NO_MODULE)
add_folder_library(fit fit)
target_link_libraries(fit PUBLIC core PRIVATE Eigen3::Eigen)

add_executable(rigwright-fit fit/main.cpp)
target_link_libraries(rigwright-fit PRIVATE fit db)
add_dependencies(rigwright-fit catalog)
