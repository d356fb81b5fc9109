thresher_add_module(explain
    SOURCES
        causesearch.cpp causesearch.h
        explanation.cpp explanation.h
        feature.cpp feature.h
        focus.cpp focus.h
        judge.cpp judge.h
        logexplanation.cpp logexplanation.h
        logpopulation.cpp logpopulation.h
        population.h
        screening.cpp screening.h
    USES analysis statistics)
