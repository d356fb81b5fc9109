thresher_add_ui_module(window
    SOURCES
        actions/actionset.cpp actions/actionset.h
        bars/activityindicator.cpp bars/activityindicator.h
        pages/chartstrip.cpp pages/chartstrip.h
        actions/commands.cpp actions/commands.h
        actions/explainactions.cpp actions/explainactions.h
        actions/exportactions.cpp actions/exportactions.h
        actions/fileactions.cpp actions/fileactions.h
        pages/fieldwiring.cpp pages/fieldwiring.h
        dialogs/filedialogs.cpp dialogs/filedialogs.h
        actions/filteractions.cpp actions/filteractions.h
        bars/filterchips.cpp bars/filterchips.h
        bars/groupingbar.cpp bars/groupingbar.h
        bars/groupingoptions.cpp bars/groupingoptions.h
        actions/helpactions.cpp actions/helpactions.h
        bars/incidentdetails.cpp bars/incidentdetails.h
        bars/incidentstrip.cpp bars/incidentstrip.h
        labels.cpp labels.h
        bars/leveltoggles.cpp bars/leveltoggles.h
        mainwindow.cpp mainwindow.h
        dialogs/mutesdialog.cpp dialogs/mutesdialog.h
        bars/noticebar.cpp bars/noticebar.h
        dialogs/previewview.cpp dialogs/previewview.h
        dialogs/readingdialog.cpp dialogs/readingdialog.h
        pages/rowspanel.cpp pages/rowspanel.h
        bars/searchbox.cpp bars/searchbox.h
        bars/searchcompleter.cpp bars/searchcompleter.h
        dialogs/shortcutsdialog.cpp dialogs/shortcutsdialog.h
        dialogs/sourceclockbar.cpp dialogs/sourceclockbar.h
        bars/similaritycontrols.cpp bars/similaritycontrols.h
        bars/statusbar.cpp bars/statusbar.h
        actions/viewactions.cpp actions/viewactions.h
        bars/viewbar.cpp bars/viewbar.h
        pages/welcomeview.cpp pages/welcomeview.h
        pages/workspace.cpp pages/workspace.h
    USES events fieldpane inspector remote table)
