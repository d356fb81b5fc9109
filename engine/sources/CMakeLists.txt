thresher_add_module(sources
    SOURCES
        completions.cpp completions.h
        eventsource.cpp eventsource.h
        filters.h
        logsource.cpp logsource.h
        preview.cpp preview.h
        tablesource.cpp tablesource.h
        workcache.h
    USES analysis clickhouse)
