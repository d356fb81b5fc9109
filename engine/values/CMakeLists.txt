thresher_add_module(values
    SOURCES
        quantity.cpp quantity.h
        zones.cpp zones.h
    USES core platform)
