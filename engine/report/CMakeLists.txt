thresher_add_module(report
    SOURCES
        cell.cpp cell.h
        clusterrows.cpp clusterrows.h
        commoncolumns.cpp commoncolumns.h
        diffrows.cpp diffrows.h
        earlierrows.cpp earlierrows.h
        eventrows.cpp eventrows.h
        linewriter.h
        output.cpp output.h
        packrows.cpp packrows.h
        ppl.cpp ppl.h
        rowtable.cpp rowtable.h
        rowwriter.cpp rowwriter.h
        settingnames.cpp settingnames.h
        tablewriter.cpp tablewriter.h
        templaterows.cpp templaterows.h
        terminaltext.cpp terminaltext.h
        threshcall.cpp threshcall.h
    USES analysis archive cluster log templates)
