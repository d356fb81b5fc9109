add_library(thresher_test_support STATIC checks.h fixtures.cpp fixtures.h instructionsets.h)
target_include_directories(thresher_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(thresher_test_support PUBLIC thresher::core Qt6::Test rapidcheck)
set_source_files_properties(fixtures.cpp PROPERTIES
    COMPILE_DEFINITIONS THRESHER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(thresher_test_main OBJECT testprogram.cpp testprogram.h)
target_link_libraries(thresher_test_main PUBLIC thresher_test_support)
if(THRESHER_WINDOW)
    add_library(thresher_widget_test_main OBJECT testprogram.cpp)
    target_link_libraries(thresher_widget_test_main PUBLIC thresher_test_support Qt6::Widgets)
endif()

# Only the preset tsan uses it, but all compile it, so that it is checked like the rest.
add_library(thresher_thread_handoffs OBJECT threadhandoffs.cpp)
target_link_libraries(thresher_thread_handoffs PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    target_link_libraries(thresher_test_support INTERFACE $<TARGET_OBJECTS:thresher_thread_handoffs>)
    target_link_options(thresher_test_support INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
        LINKER:--wrap=_ZN20QFutureInterfaceBase14reportFinishedEv)
endif()
