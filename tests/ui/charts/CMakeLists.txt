thresher_add_test(charts LINKS thresher::ui_charts)
