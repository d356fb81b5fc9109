add_library(thresher_clickhouse_fixtures STATIC
    chdb.cpp chdb.h
    debianserver.cpp debianserver.h
    explainchecks.cpp explainchecks.h
    fieldchecks.cpp fieldchecks.h
    mockserver.cpp mockserver.h
    samplelog.cpp samplelog.h)
target_include_directories(thresher_clickhouse_fixtures PUBLIC .)
target_link_libraries(thresher_clickhouse_fixtures
    PUBLIC thresher::clickhouse thresher::cluster thresher_test_support Qt6::Network)
target_compile_options(thresher_clickhouse_fixtures PRIVATE -O0)
target_precompile_headers(thresher_clickhouse_fixtures REUSE_FROM thresher_test_headers)

foreach(name chdb commands http schema shards)
    thresher_add_test(${name} LINKS thresher_clickhouse_fixtures thresher_cli_shell)
endforeach()

# These need what packaging/clickhouse-test provides, and are skipped without it.
set_tests_properties(clickhouse/chdb clickhouse/shards PROPERTIES
    LABELS clickhouse SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
set_property(TEST clickhouse/chdb APPEND PROPERTY
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
