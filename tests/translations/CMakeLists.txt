thresher_add_test(catalogues LINKS thresher::log thresher::translations)
target_compile_definitions(test_translations PRIVATE
    THRESHER_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
