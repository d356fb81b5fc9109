thresher_add_ui_module(fieldpane
    SOURCES
        fieldactions.cpp fieldactions.h
        fieldlist.cpp fieldlist.h
        fieldpane.cpp fieldpane.h
        fieldrows.cpp fieldrows.h
        pages.cpp pages.h
    USES inspector
    ENGINE query)
