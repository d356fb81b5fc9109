thresher_add_module(cluster
    SOURCES
        cluster.cpp cluster.h
        clustersettings.h
        comparedtexts.cpp comparedtexts.h
        cosine.h
        forecast.cpp forecast.h
        hashnumbering.h
        linkage.cpp linkage.h
        loners.cpp loners.h
        orderedlinkage.cpp orderedlinkage.h
        pairtest.cpp pairtest.h
        pattern.cpp pattern.h
        patternwriter.cpp patternwriter.h
        prefix.cpp prefix.h
        prefixlists.cpp prefixlists.h
        signatures.cpp signatures.h
        similarityindex.cpp similarityindex.h
        sketches.cpp sketches.h
        vectors.cpp vectors.h
        vectorset.cpp vectorset.h
    USES templates)
