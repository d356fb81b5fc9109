thresher_add_module(clickhouse
    SOURCES
        checkpoint.cpp checkpoint.h
        connection.cpp connection.h
        design.cpp design.h
        draft.cpp draft.h
        eventpage.cpp
        exchange.cpp exchange.h
        explore.cpp explore.h
        forms.cpp forms.h
        load.cpp load.h
        loadmarks.cpp loadmarks.h
        loadrows.cpp loadrows.h
        mining.cpp mining.h
        numberroles.cpp numberroles.h
        profile.cpp profile.h
        remotetable.h
        rowexpressions.cpp rowexpressions.h
        schema.cpp schema.h
        server.cpp server.h
        services.cpp services.h
        slotparts.cpp slotparts.h
        sortingkey.cpp sortingkey.h
        sql.cpp sql.h
        tablesql.cpp tablesql.h
        timeformat.cpp timeformat.h
        udf.cpp udf.h
        valuetype.cpp valuetype.h
    USES log templates)
target_link_libraries(thresher_clickhouse PRIVATE
    Qt6::Network absl::str_format absl::strings PkgConfig::re2 PkgConfig::xxhash PkgConfig::zstd)
