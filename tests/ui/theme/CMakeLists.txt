thresher_add_test(theme LINKS thresher::ui_theme)
