thresher_add_module(sources
    SOURCES
        completions.cpp completions.h
        eventsource.cpp eventsource.h
        filelist.cpp filelist.h
        filters.h
        logsource.cpp logsource.h
        overviewsource.cpp overviewsource.h
        preview.cpp preview.h
        tablesource.cpp tablesource.h
        textsearch.cpp textsearch.h
        workcache.h
    USES analysis clickhouse summary)
