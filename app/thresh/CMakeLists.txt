add_executable(thresh
    clickhouse/commands.cpp clickhouse/commands.h
    clickhouse/loadcommand.cpp
    clickhouse/remoteoptions.cpp clickhouse/remoteoptions.h
    clickhouse/schemacommand.cpp
    clickhouse/serveroptions.cpp clickhouse/serveroptions.h
    clickhouse/udfcommand.cpp
    clustercommand.cpp
    command.h
    completioncommand.cpp
    console.cpp console.h
    diffcommand.cpp
    eventscommand.cpp
    explaincommand.cpp
    fieldscommand.cpp
    incidentscommand.cpp
    main.cpp
    outputoptions.cpp outputoptions.h
    packcommand.cpp
    querycommand.cpp querycommand.h
    readeroptions.cpp readeroptions.h
    reportcommand.cpp
    optionparser.cpp optionparser.h
    shellscripts.cpp shellscripts.h
    statscommand.cpp
    syntax.h
    templatescommand.cpp
    unpackcommand.cpp)
target_include_directories(thresh PRIVATE .)
target_link_libraries(thresh PRIVATE thresher::report thresher::translations
    CLI11::CLI11)
target_precompile_headers(thresh REUSE_FROM thresher_core_headers)
set_source_files_properties(optionparser.cpp PROPERTIES
    COMPILE_DEFINITIONS THRESHER_VERSION="${PROJECT_VERSION}")
thresher_compile_together(thresh)
# CLI11 takes longer to compile than all the rest, and changes to the commands should not wait for it.
set_source_files_properties(optionparser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
