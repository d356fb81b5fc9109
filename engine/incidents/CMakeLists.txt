thresher_add_module(incidents
    SOURCES
        activity.cpp activity.h
        durationsigns.cpp
        incidents.cpp incidents.h
        kindsigns.cpp
        precursors.cpp precursors.h
        sign.cpp sign.h
        sourcesigns.cpp
        summary.cpp summary.h
    USES explain)
