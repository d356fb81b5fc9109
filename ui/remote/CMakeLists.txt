thresher_add_ui_module(remote
    SOURCES
        remotedialog.cpp remotedialog.h
        schemadialog.cpp schemadialog.h
    USES jobs theme
    ENGINE clickhouse export)
