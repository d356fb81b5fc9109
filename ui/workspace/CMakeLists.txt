thresher_add_ui_module(workspace
    SOURCES
        laststate.cpp laststate.h
        savedjson.cpp savedjson.h
        workspace.cpp workspace.h
        workspacefile.cpp workspacefile.h
    USES session)
