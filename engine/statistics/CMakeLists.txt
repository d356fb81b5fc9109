thresher_add_module(statistics
    SOURCES
        bursts.cpp bursts.h
        chance.cpp chance.h
        schedule.cpp schedule.h
        series.cpp series.h
        silences.cpp silences.h
    USES core)
target_link_libraries(thresher_statistics PRIVATE Boost::headers)
# Boost.Math takes longer to compile than all the rest.
set_source_files_properties(chance.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
