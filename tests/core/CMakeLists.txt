thresher_add_test(notice LINKS thresher::core)
thresher_add_test(pipeline LINKS thresher::core)
thresher_add_test(timestamp LINKS thresher::core)
