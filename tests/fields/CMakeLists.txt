thresher_add_test(columns LINKS thresher::analysis)
thresher_add_test(messagefields LINKS thresher::fields)
thresher_add_test(slot LINKS thresher::cluster thresher::fields)
thresher_add_test(summary LINKS thresher::fields)
