thresher_add_module(platform
    SOURCES
        compiler.h
        filename.cpp filename.h
        pendingfile.cpp
        platform.cpp platform.h
        textsearch.h
    USES core)
