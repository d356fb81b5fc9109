thresher_add_test(preferences LINKS thresher::ui_session)
