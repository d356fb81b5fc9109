thresher_add_module(core
    SOURCES
        bytelanes.h
        bytes.cpp bytes.h
        guarded.h
        ids.h
        invisible.h
        level.h
        logging.cpp logging.h
        notice.cpp notice.h
        outcome.h
        outcomewords.cpp outcomewords.h
        pipeline.cpp pipeline.h
        progress.h
        progresspart.h
        result.h
        sharedprogress.h
        text.h
        timespan.h
        timestamp.cpp timestamp.h
        tr.h
    LINKS Qt6::Core Threads::Threads tl::expected)
