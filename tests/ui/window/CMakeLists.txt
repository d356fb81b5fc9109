add_library(thresher_window_driver STATIC windowdriver.cpp windowdriver.h)
target_link_libraries(thresher_window_driver PUBLIC thresher::ui_window thresher_test_support)
target_compile_options(thresher_window_driver PRIVATE -O0)
target_precompile_headers(thresher_window_driver REUSE_FROM thresher_widget_test_headers)

foreach(name browsing fields following filtering incidents notices savedsearches sources storm workspace)
    thresher_add_test(${name} LINKS thresher_window_driver)
endforeach()

# It needs what packaging/clickhouse-test provides, and is skipped without it.
thresher_add_test(clickhouse LINKS thresher_clickhouse_fixtures thresher_window_driver)
set_tests_properties(window/clickhouse PROPERTIES
    LABELS clickhouse SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")

thresher_add_test(provisional LINKS thresher_window_driver)
thresher_add_test(capture LINKS thresher_window_driver)
thresher_add_test(reporting LINKS thresher_cli_shell thresher_window_driver)
thresher_add_test(samerows LINKS thresher_cli_shell thresher_window_driver)
