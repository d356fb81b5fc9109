thresher_add_ui_module(charts
    SOURCES
        axistext.cpp axistext.h
        chartview.cpp chartview.h
        columnchart.cpp columnchart.h
        curvechart.cpp curvechart.h
        histogramchart.cpp histogramchart.h
        legend.cpp legend.h
        levelmarks.cpp levelmarks.h
        percentilechart.cpp percentilechart.h
        sizechart.cpp sizechart.h
        sparkline.cpp sparkline.h
        sweepchart.cpp sweepchart.h
        timelinechart.cpp timelinechart.h
        timelinetext.cpp timelinetext.h
        valuebands.cpp valuebands.h
    USES theme
    ENGINE analysis)
target_link_libraries(thresher_ui_charts PRIVATE Qt6::Charts)
