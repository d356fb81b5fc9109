thresher_add_test(job LINKS thresher::ui_jobs)
