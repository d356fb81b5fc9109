thresher_add_test(cluster SOURCES naive.cpp naive.h LINKS thresher::cluster thresher::log)
thresher_add_test(signatures LINKS thresher::cluster)
thresher_add_test(values LINKS thresher::cluster thresher::log)
