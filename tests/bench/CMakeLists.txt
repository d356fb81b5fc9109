add_library(bench_generator STATIC loggenerator.cpp loggenerator.h)
target_link_libraries(bench_generator PUBLIC thresher::core)

add_executable(bench_makelog makelog.cpp)
target_link_libraries(bench_makelog PRIVATE bench_generator)

add_executable(bench_engine enginebench.cpp)
target_link_libraries(bench_engine PRIVATE
    bench_generator benchmark::benchmark thresher::cluster thresher::log thresher::templates)

add_executable(bench_fields fieldsbench.cpp)
target_link_libraries(bench_fields PRIVATE benchmark::benchmark thresher::analysis)

add_executable(bench_incidents incidentsbench.cpp)
target_link_libraries(bench_incidents PRIVATE
    benchmark::benchmark thresher::query thresher_madeup_service)

add_subdirectory(archive)
add_subdirectory(clickhouse)
if(THRESHER_WINDOW)
    add_subdirectory(window)
endif()
