thresher_add_test(address LINKS thresher::values)
thresher_add_test(quantity LINKS thresher::values)
