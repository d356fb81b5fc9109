thresher_add_module(shape
    SOURCES
        census.h
        characters.h
        constants.cpp constants.h
        form.cpp form.h
        formtext.h
        grouping.cpp grouping.h
        hash.h
        masker.cpp masker.h
        outcomes.cpp outcomes.h
        sentence.cpp sentence.h
        shapesettings.h
        shapetable.cpp shapetable.h
        textstore.cpp textstore.h
        tokenizer.cpp tokenizer.h
        valueextent.cpp valueextent.h
        valuemask.cpp valuemask.h
        valuewords.cpp valuewords.h
        wildcard.cpp wildcard.h
    USES values
    LINKS absl::flat_hash_map hwy::hwy PkgConfig::re2 PkgConfig::xxhash)
