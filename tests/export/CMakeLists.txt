thresher_add_test(rowwriter LINKS thresher::export)
thresher_add_test(output LINKS thresher::export)
