# How every target of the project is compiled, and the functions that declare them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Qt needs -fPIC, which by itself would forbid inlining any function that another file can see.
add_compile_options(-fPIC -fno-semantic-interposition)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Wnon-virtual-dtor
    -Wold-style-cast -Woverloaded-virtual)
# Clang reports a deprecation inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC takes the sources of a unity build for headers, and warns of their unnamed namespaces.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    # Results must not depend on the processor, so `char` and rounding are made those of x86-64.
    add_compile_options(-fsigned-char -ffp-contract=off -Wno-psabi)
    # The vector code needs vectors of a known size, which NEON has and SVE has not.
    add_compile_options("-DHWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
add_link_options(LINKER:--as-needed)

# Qt 6.4's moc cannot parse libstdc++'s C++20 headers, and has no need to see them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let ccache serve any checkout of the project, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# thresher_add_precompiled_headers(<target> <Qt library> <header>...)
# Parsing Qt and the standard library is most of the cost of a small file, so it is done once.
function(thresher_add_precompiled_headers target library)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PRIVATE ${library} tl::expected)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <bitset> <charconv> <deque> <functional> <memory> <optional> <ranges> <span>
        <string> <vector> <absl/container/flat_hash_map.h> <tl/expected.hpp>
        <QCoreApplication> <QDateTime> <QDebug> <QFile> <QStringList> <QVariant> ${ARGN})
endfunction()

thresher_add_precompiled_headers(thresher_core_headers Qt6::Core)
if(THRESHER_WINDOW)
    thresher_add_precompiled_headers(thresher_widget_headers Qt6::Widgets
        <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QFuture> <QLabel> <QPainter>
        <QtEvents>)
endif()

# thresher_compile_together(<target>)
# Compiles the target's sources in a few large units, which takes a quarter of the time. Names in
# their unnamed namespaces must therefore differ. Highway's files include themselves, and stay apart.
function(thresher_compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${THRESHER_UNITY} UNITY_BUILD_BATCH_SIZE 16)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} vectorised REGEX "^#define HWY_TARGET_INCLUDE")
        if(vectorised)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# thresher_enforce_layering(<target> <its folder> <used target>...)
# Links the used targets, and fails when a source includes from a folder that none of them can see.
function(thresher_enforce_layering target folder)
    set(visible ${folder})
    foreach(used IN LISTS ARGN)
        get_target_property(inherited ${used} THRESHER_VISIBLE_FOLDERS)
        list(APPEND visible ${inherited})
        target_link_libraries(${target} PUBLIC ${used})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES THRESHER_VISIBLE_FOLDERS "${visible}")

    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"[a-z]+/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"([a-z]+)/.*" "\\1" included "${line}")
            if(NOT included IN_LIST visible)
                message(SEND_ERROR "${folder}/${source} may not use ${included}/")
            endif()
        endforeach()
    endforeach()
endfunction()

# thresher_add_module(<folder> SOURCES <file>... [USES <folder>...] [LINKS <library>...])
# Declares the engine folder as the library thresher::<folder>. It fails when a file includes from
# an engine folder outside USES, or when USES names a folder that is declared later.
function(thresher_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LINKS")
    add_library(thresher_${name} STATIC ${arg_SOURCES})
    add_library(thresher::${name} ALIAS thresher_${name})
    target_include_directories(thresher_${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
    target_link_libraries(thresher_${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(thresher_${name} REUSE_FROM thresher_core_headers)
    thresher_compile_together(thresher_${name})
    list(TRANSFORM arg_USES PREPEND thresher_ OUTPUT_VARIABLE used)
    thresher_enforce_layering(thresher_${name} ${name} ${used})
endfunction()
