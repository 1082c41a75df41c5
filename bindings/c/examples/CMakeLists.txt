cmake_minimum_required(VERSION 3.16)
project(Companion C CXX)

find_package(Camarade 0.1 REQUIRED)

add_executable(companion companion.c)
target_link_libraries(companion PRIVATE Camarade::static)

add_executable(companion_cpp companion.cpp)
target_compile_features(companion_cpp PRIVATE cxx_std_17)
target_link_libraries(companion_cpp PRIVATE Camarade::camarade)
