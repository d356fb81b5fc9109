cmake_minimum_required(VERSION 3.25)
project(Thresher
    VERSION 1.0.0
    DESCRIPTION "Log explorer that shows the kinds of event in a log"
    LANGUAGES CXX)

option(THRESHER_WINDOW "Build the window; without it no GUI library is needed" ON)
option(THRESHER_TESTS "Build the tests" ON)
option(THRESHER_BENCHMARKS "Build the benchmarks" OFF)
option(THRESHER_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(THRESHER_UNITY "Compile each folder in a few large units, which is faster" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(GNUInstallDirs)
include(Dependencies)
include(Targets)

add_subdirectory(engine)
add_subdirectory(translations)
add_subdirectory(app/thresh)
if(THRESHER_WINDOW)
    add_subdirectory(ui)
    add_subdirectory(app/thresher)
endif()

add_subdirectory(packaging)

if(THRESHER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
