thresher_add_module(fields
    SOURCES
        catalogue.cpp catalogue.h
        columnreader.cpp columnreader.h
        dictionary.cpp dictionary.h
        distribution.cpp distribution.h
        fieldbatches.cpp fieldbatches.h
        fieldcolumn.cpp fieldcolumn.h
        fieldtype.cpp fieldtype.h
        histogram.cpp histogram.h
        logfields.cpp logfields.h
        messagefields.cpp messagefields.h
        messagereader.cpp messagereader.h
        pairs.cpp pairs.h
        slot.cpp slot.h
        slotname.cpp slotname.h
        slotstatistics.cpp slotstatistics.h
        slottable.cpp slottable.h
        stats.cpp stats.h
        summary.cpp summary.h
    USES templates)
