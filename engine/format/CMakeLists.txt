thresher_add_module(format
    SOURCES
        event.h
        format.cpp format.h
        formatsettings.h
        layouts.h
        registry.cpp registry.h
        framing/announcement.cpp framing/announcement.h
        framing/crashframing.cpp framing/crashframing.h
        framing/framedparser.cpp framing/framedparser.h
        framing/lines.cpp framing/lines.h
        framing/linescan.cpp framing/linescan.h
        framing/openevent.h
        framing/recordreader.cpp framing/recordreader.h
        headers/anchor.cpp headers/anchor.h
        headers/fieldnamer.cpp headers/fieldnamer.h
        headers/header.cpp headers/header.h
        headers/headerdraft.cpp headers/headerdraft.h
        headers/headeritems.cpp headers/headeritems.h
        headers/headerstep.cpp headers/headerstep.h
        headers/levelinference.cpp headers/levelinference.h
        headers/patternlayout.cpp
        headers/request.cpp headers/request.h
        headers/stepinference.cpp headers/stepinference.h
        headers/textlayout.cpp
        structured/cells.cpp structured/cells.h
        structured/interpreter.cpp structured/interpreter.h
        structured/jsonarray.cpp structured/jsonarray.h
        structured/jsonlayout.cpp
        structured/jsonrecord.cpp structured/jsonrecord.h
        structured/keys.cpp structured/keys.h
        structured/logfmtlayout.cpp
        structured/payloadlayout.cpp
        structured/table.cpp structured/table.h
        structured/tablelayout.cpp
        systems/containerlayout.cpp
        systems/crash.cpp systems/crash.h
        systems/slowquerylayout.cpp
        systems/textrules.cpp systems/textrules.h
        systems/trace.cpp systems/trace.h
        text/column.cpp text/column.h
        text/levels.cpp text/levels.h
        text/textarena.cpp text/textarena.h
        text/textview.h
        times/clocktail.cpp times/clocktail.h
        times/timecursor.h
        times/timeevidence.cpp times/timeevidence.h
        times/timeguess.cpp times/timeguess.h
        times/timereader.cpp times/timereader.h
        times/timerules.cpp times/timerules.h
        times/writtendate.cpp times/writtendate.h
        times/writtentime.cpp times/writtentime.h
    USES values)
target_link_libraries(thresher_format PRIVATE hwy::hwy PkgConfig::re2 simdjson::simdjson)
