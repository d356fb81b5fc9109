thresher_add_test(crashes LINKS thresher::format)
thresher_add_test(framing SOURCES samples.cpp LINKS thresher::format hwy::hwy)
thresher_add_test(layouts SOURCES samples.cpp LINKS thresher::format)
thresher_add_test(times LINKS thresher::format)
