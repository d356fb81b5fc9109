thresher_add_module(sources
    SOURCES
        eventsource.cpp eventsource.h
        filters.h
        logsource.cpp logsource.h
        tablesource.cpp tablesource.h
        workcache.h
    USES analysis clickhouse)
