thresher_add_test(miner LINKS thresher::templates)
thresher_add_test(valuemask LINKS thresher::shape)

add_library(thresher_accuracy STATIC accuracy.cpp accuracy.h)
target_link_libraries(thresher_accuracy PUBLIC thresher::cluster thresher::log thresher::templates)
thresher_add_test(accuracy LINKS thresher_accuracy)
add_executable(bench_accuracy accuracybench.cpp)
target_link_libraries(bench_accuracy PRIVATE thresher_accuracy)
