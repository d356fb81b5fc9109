thresher_add_test(grouptable LINKS thresher::ui_table)
