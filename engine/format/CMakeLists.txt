thresher_add_module(format
    SOURCES
        anchor.cpp anchor.h
        announcement.cpp announcement.h
        cells.cpp cells.h
        clocktail.cpp clocktail.h
        column.cpp column.h
        containerlayout.cpp
        crash.cpp crash.h
        event.h
        format.cpp format.h
        formatsettings.h
        framedparser.cpp framedparser.h
        header.cpp header.h
        headerdraft.cpp headerdraft.h
        headeritems.cpp headeritems.h
        headerstep.cpp headerstep.h
        interpreter.cpp interpreter.h
        jsonarray.cpp jsonarray.h
        jsonlayout.cpp
        jsonrecord.cpp jsonrecord.h
        keys.cpp keys.h
        layouts.h
        levelinference.cpp levelinference.h
        levels.cpp levels.h
        lines.cpp lines.h
        linescan.cpp linescan.h
        logfmtlayout.cpp
        patternlayout.cpp
        payloadlayout.cpp
        recordreader.cpp recordreader.h
        request.cpp request.h
        slowquerylayout.cpp
        stepinference.cpp stepinference.h
        table.cpp table.h
        tablelayout.cpp
        textarena.cpp textarena.h
        textlayout.cpp
        textview.h
        timecursor.h
        timeevidence.cpp timeevidence.h
        timeguess.cpp timeguess.h
        timereader.cpp timereader.h
        timerules.cpp timerules.h
        trace.cpp trace.h
        writtendate.cpp writtendate.h
        writtentime.cpp writtentime.h
    USES values)
target_link_libraries(thresher_format PRIVATE hwy::hwy PkgConfig::re2 simdjson::simdjson)
