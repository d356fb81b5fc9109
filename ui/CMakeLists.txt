# thresher_add_ui_module(<folder> SOURCES <file>... [USES <folder>...] [ENGINE <folder>...]
#                        [LINKS <library>...])
# Declares the folder as the library thresher::ui_<folder>. It fails when a file includes from a
# folder of ui/ outside USES or of engine/ outside ENGINE, or when USES names a later folder.
function(thresher_add_ui_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;ENGINE;LINKS")
    add_library(thresher_ui_${name} STATIC ${arg_SOURCES})
    add_library(thresher::ui_${name} ALIAS thresher_ui_${name})
    set_target_properties(thresher_ui_${name} PROPERTIES AUTOMOC ON)
    target_include_directories(thresher_ui_${name} PUBLIC ${PROJECT_SOURCE_DIR}/ui)
    target_link_libraries(thresher_ui_${name} PUBLIC Qt6::Widgets ${arg_LINKS})
    target_precompile_headers(thresher_ui_${name} REUSE_FROM thresher_widget_headers)
    thresher_compile_together(thresher_ui_${name})
    list(TRANSFORM arg_USES PREPEND thresher_ui_)
    list(TRANSFORM arg_ENGINE PREPEND thresher_)
    thresher_enforce_layering(thresher_ui_${name} ${name} thresher_core ${arg_USES} ${arg_ENGINE})
endfunction()

# Each folder may use only the engine and those listed before it.
add_subdirectory(jobs)
add_subdirectory(theme)
add_subdirectory(events)
add_subdirectory(charts)
add_subdirectory(inspector)
add_subdirectory(fieldpane)
add_subdirectory(remote)
add_subdirectory(session)
add_subdirectory(table)
add_subdirectory(window)
