thresher_add_module(cluster
    SOURCES
        cluster.cpp cluster.h
        clustersettings.h
        comparedtexts.cpp comparedtexts.h
        cosine.h
        linkage.cpp linkage.h
        pattern.cpp pattern.h
        patternwriter.cpp patternwriter.h
        prefix.cpp prefix.h
        signatures.cpp signatures.h
        similarityindex.cpp similarityindex.h
        vectors.cpp vectors.h
    USES templates)
