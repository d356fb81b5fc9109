thresher_add_module(summary
    SOURCES
        logsummary.cpp logsummary.h
        packlog.cpp packlog.h
        summarise.cpp summarise.h
        summaryscan.cpp summaryscan.h
        summarywire.cpp summarywire.h
        timecounts.cpp timecounts.h
        wordfilter.cpp wordfilter.h
    USES analysis)

# A summary holds only under the rules that made it. Nobody has to remember to number those, since
# any change to the folders that have them changes this hash.
set(rules)
foreach(folder core values format shape filter log fields analysis summary)
    get_target_property(sources thresher_${folder} SOURCES)
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/engine/${folder}/)
    list(APPEND rules ${sources})
endforeach()
set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/HashRules.cmake)
add_custom_command(OUTPUT ruleshash.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${rules}" -DOUTPUT=ruleshash.cpp -P ${script}
    DEPENDS ${rules} ${script}
    VERBATIM)
target_sources(thresher_summary PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ruleshash.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/ruleshash.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
