thresher_add_test(runner LINKS thresher::query)
thresher_add_test(spelling LINKS thresher::query)
