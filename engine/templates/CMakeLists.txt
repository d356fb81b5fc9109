thresher_add_module(templates
    SOURCES
        folding.cpp folding.h
        freetext.cpp freetext.h
        idioms.cpp idioms.h
        merging.cpp merging.h
        miner.cpp miner.h
        pattern.cpp pattern.h
        phrases.cpp phrases.h
        rarewords.cpp rarewords.h
        rebuilder.cpp rebuilder.h
        repeatfilter.h
        routes.cpp routes.h
        shapetext.cpp shapetext.h
        skeletons.cpp skeletons.h
        terms.cpp terms.h
        variants.cpp variants.h
        wording.cpp wording.h
    USES log
    LINKS absl::flat_hash_map absl::flat_hash_set PkgConfig::re2 PkgConfig::xxhash)
