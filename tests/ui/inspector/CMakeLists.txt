thresher_add_test(inspector LINKS thresher::ui_inspector)
