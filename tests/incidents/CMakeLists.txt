add_library(thresher_madeup_service STATIC madeupservice.cpp madeupservice.h)
target_include_directories(thresher_madeup_service PUBLIC .)
target_link_libraries(thresher_madeup_service PUBLIC thresher::core)

thresher_add_test(bursts LINKS thresher::statistics)
thresher_add_test(explain LINKS thresher_madeup_service thresher::query)
thresher_add_test(incidents LINKS thresher_madeup_service thresher::query)
