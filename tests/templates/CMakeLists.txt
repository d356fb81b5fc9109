thresher_add_test(miner LINKS thresher::templates)
thresher_add_test(valuemask LINKS thresher::shape)
