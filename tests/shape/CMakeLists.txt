thresher_add_test(masker LINKS thresher::shape)
thresher_add_test(outcomes LINKS thresher::shape)
