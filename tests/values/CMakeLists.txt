thresher_add_test(quantity LINKS thresher::values)
