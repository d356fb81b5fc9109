thresher_add_module(values
    SOURCES
        address.cpp address.h
        quantity.cpp quantity.h
        zones.cpp zones.h
    USES core platform)
