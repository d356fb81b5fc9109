thresher_add_module(input
    SOURCES
        backgroundfeed.cpp backgroundfeed.h
        bytesource.h
        content.cpp content.h
        decoding.cpp
        filesource.cpp filesource.h
        folder.cpp folder.h
        gzipstream.cpp gzipstream.h
        input.cpp input.h
        libarchivereader.cpp libarchivereader.h
        sequentialsource.cpp sequentialsource.h
        shrinkwatch.cpp shrinkwatch.h
        slice.cpp slice.h
        sourcestream.cpp sourcestream.h
        spool.cpp spool.h
        unpackbudget.cpp unpackbudget.h
        unpacking.cpp unpacking.h
        zstdstream.cpp zstdstream.h
    USES core platform archive
    LINKS LibArchive::LibArchive PkgConfig::isal PkgConfig::zstd)
