thresher_add_module(filter
    SOURCES
        comparison.cpp comparison.h
        eventview.cpp eventview.h
        expression.cpp expression.h
        filter.cpp filter.h
        findword.cpp findword.h
        textpattern.cpp textpattern.h
    USES format shape values)
