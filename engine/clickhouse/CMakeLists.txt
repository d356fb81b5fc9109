thresher_add_module(clickhouse
    SOURCES
        connection/certificates.cpp connection/certificates.h
        connection/connection.cpp connection/connection.h
        connection/exchange.cpp connection/exchange.h
        connection/profile.cpp connection/profile.h
        connection/server.cpp connection/server.h
        explain/searchsql.cpp explain/searchsql.h
        explain/tableexplanation.cpp explain/tableexplanation.h
        explain/tablepopulation.cpp explain/tablepopulation.h
        explore/eventpage.cpp
        explore/explore.cpp explore/explore.h
        explore/forms.cpp explore/forms.h
        explore/numberroles.cpp explore/numberroles.h
        explore/remotetable.h
        explore/rowexpressions.cpp explore/rowexpressions.h
        fields/fieldqueries.cpp fields/fieldqueries.h
        fields/tablefields.cpp fields/tablefields.h
        load/checkpoint.cpp load/checkpoint.h
        load/checkpointfile.cpp load/checkpointfile.h
        load/load.cpp load/load.h
        load/loadrows.cpp load/loadrows.h
        load/tablewriter.cpp load/tablewriter.h
        mining/mining.cpp mining/mining.h
        mining/udf.cpp mining/udf.h
        otel.cpp otel.h
        schema/design.cpp schema/design.h
        schema/draft.cpp schema/draft.h
        schema/loadmarks.cpp schema/loadmarks.h
        schema/schema.cpp schema/schema.h
        schema/services.cpp schema/services.h
        schema/slotparts.cpp schema/slotparts.h
        schema/sortingkey.cpp schema/sortingkey.h
        schema/tablesql.cpp schema/tablesql.h
        schema/timeformat.cpp schema/timeformat.h
        schema/valuetype.cpp schema/valuetype.h
        sql.cpp sql.h
        stream/blockcutter.cpp stream/blockcutter.h
        stream/eventstream.h
        stream/followedfiles.cpp stream/followedfiles.h
        stream/followedstream.cpp
        stream/mergedstream.cpp
        stream/reading.cpp stream/reading.h
        stream/sourcemark.cpp stream/sourcemark.h
        stream/sourcereader.cpp stream/sourcereader.h
    USES explain)
target_link_libraries(thresher_clickhouse PRIVATE
    Qt6::Network absl::str_format absl::strings PkgConfig::re2 PkgConfig::xxhash PkgConfig::zstd)
