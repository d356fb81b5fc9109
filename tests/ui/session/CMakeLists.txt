thresher_add_test(preferences WIDGETS LINKS thresher::ui_session)
