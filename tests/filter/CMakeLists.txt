thresher_add_test(advice LINKS thresher::filter)
thresher_add_test(expression LINKS thresher::filter)
thresher_add_test(filter LINKS thresher::filter hwy::hwy)
