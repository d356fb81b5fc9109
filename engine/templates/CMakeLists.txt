thresher_add_module(templates
    SOURCES
        merging.cpp merging.h
        miner.cpp miner.h
        pattern.cpp pattern.h
        rarewords.cpp rarewords.h
        rebuilder.cpp rebuilder.h
        skeletons.cpp skeletons.h
        terms.cpp terms.h
        variants.cpp variants.h
        wording.cpp wording.h
    USES log
    LINKS absl::flat_hash_map absl::flat_hash_set PkgConfig::re2 PkgConfig::xxhash)
