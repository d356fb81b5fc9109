add_library(thresher_log_samples STATIC logsamples.cpp logsamples.h)
target_link_libraries(thresher_log_samples PUBLIC thresher::log thresher_test_support)

thresher_add_test(follow LINKS thresher_log_samples)
thresher_add_test(scanner LINKS thresher_log_samples)
thresher_add_test(selection LINKS thresher_log_samples)
thresher_add_test(sourcetimes LINKS thresher_log_samples)

add_subdirectory(filter)
