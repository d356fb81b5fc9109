add_library(thresher_clickhouse_fixtures STATIC
    certificates.cpp certificates.h
    chdb.cpp chdb.h
    chdbfixture.cpp chdbfixture.h
    debianserver.cpp debianserver.h
    explainchecks.cpp explainchecks.h
    fieldchecks.cpp fieldchecks.h
    mockserver.cpp mockserver.h
    mocktable.cpp mocktable.h
    samplelog.cpp samplelog.h)
target_include_directories(thresher_clickhouse_fixtures PUBLIC .)
target_link_libraries(thresher_clickhouse_fixtures
    PUBLIC thresher::clickhouse thresher::cluster thresher_test_support Qt6::Network)
target_compile_options(thresher_clickhouse_fixtures PRIVATE -O0)
target_precompile_headers(thresher_clickhouse_fixtures REUSE_FROM thresher_test_headers)

set(server_tests chdbload chdbotel chdbquery chdbschema secureserver shards)
foreach(name commands follow http https load schema stream ${server_tests})
    thresher_add_test(${name} LINKS thresher_clickhouse_fixtures thresher_cli_shell)
endforeach()

# These need what packaging/clickhouse-test provides, and are skipped without it.
list(TRANSFORM server_tests PREPEND clickhouse/)
set_tests_properties(${server_tests} PROPERTIES
    LABELS clickhouse SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
set_property(TEST clickhouse/chdbquery APPEND PROPERTY
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
