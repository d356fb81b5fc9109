thresher_add_ui_module(charts
    SOURCES
        axistext.cpp axistext.h
        chartview.cpp chartview.h
        columnchart.cpp columnchart.h
        curvechart.cpp curvechart.h
        histogramchart.cpp histogramchart.h
        levelmarks.cpp levelmarks.h
        sizechart.cpp sizechart.h
        sparkline.cpp sparkline.h
        timelinechart.cpp timelinechart.h
        timelinetext.cpp timelinetext.h
    USES theme
    ENGINE analysis)
target_link_libraries(thresher_ui_charts PRIVATE Qt6::Charts)
