thresher_add_test(filter LINKS thresher::filter hwy::hwy)
