thresher_add_module(export
    SOURCES
        cell.cpp cell.h
        earlierrows.cpp earlierrows.h
        linewriter.h
        output.cpp output.h
        rowwriter.cpp rowwriter.h
        settingnames.cpp settingnames.h
        tablewriter.cpp tablewriter.h
        terminaltext.cpp terminaltext.h
    USES cluster log)
