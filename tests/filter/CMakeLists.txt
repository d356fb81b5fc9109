thresher_add_test(filter LINKS thresher::filter hwy::hwy)
thresher_add_test(expression LINKS thresher::filter)
