thresher_add_ui_module(inspector
    SOURCES
        inspection.h
        inspector.cpp inspector.h
        labels.cpp labels.h
        markedtextview.cpp markedtextview.h
        numbersview.cpp numbersview.h
        page.cpp page.h
        rowlist.cpp rowlist.h
        slotspage.cpp slotspage.h
        variantspage.cpp variantspage.h
        whypage.cpp whypage.h
    USES charts jobs
    ENGINE analysis)
