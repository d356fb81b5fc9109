thresher_add_test(completions LINKS thresher::sources)
thresher_add_test(preview LINKS thresher::sources)
thresher_add_test(runner LINKS thresher::query)
thresher_add_test(spelling LINKS thresher::query)
