# Provides KSyntaxHighlighting for Qt 6 as the imported target thresher::syntax_highlighting.
#
# Where KF6 is missing, as on Debian 12, it takes the copy that packaging/setup has fetched, which is
# then installed privately with Thresher.

add_library(thresher::syntax_highlighting INTERFACE IMPORTED GLOBAL)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(thresher::syntax_highlighting INTERFACE KF6::SyntaxHighlighting)
    return()
endif()

if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(user_cache $ENV{HOME}/.cache)
else()
    set(user_cache $ENV{XDG_CACHE_HOME})
endif()
set(THRESHER_SYNTAX_HIGHLIGHTING ${user_cache}/thresher/syntax-highlighting
    CACHE PATH "Where packaging/setup has put KSyntaxHighlighting")

set(soname libKSyntaxHighlighting.so.9)
set(header_folder ${THRESHER_SYNTAX_HIGHLIGHTING}/include)
if(NOT EXISTS ${THRESHER_SYNTAX_HIGHLIGHTING}/lib/${soname})
    message(FATAL_ERROR
        "The window needs KSyntaxHighlighting for Qt 6. Run packaging/setup, or install KF6's "
        "development package. -DTHRESHER_WINDOW=OFF builds the command line alone.")
endif()
file(REAL_PATH ${THRESHER_SYNTAX_HIGHLIGHTING}/lib/${soname} library)

# The library and its headers come from two packages, and nothing else keeps them in step. Classes
# that differ between them would crash the window, so only a pair that has been tried is taken.
file(STRINGS ${header_folder}/ksyntaxhighlighting_version.h header_version REGEX VERSION_STRING)
if(NOT library MATCHES "\\.so\\.9\\.0\\.[0-9]+$" OR NOT header_version MATCHES "\"5\\.103\\.")
    message(FATAL_ERROR
        "KSyntaxHighlighting must be that of Qt Creator 9.0 with the headers of 5.103, but "
        "${library} has '${header_version}'. Install KF6's development package instead.")
endif()

add_library(thresher_private_syntax_highlighting SHARED IMPORTED GLOBAL)
set_target_properties(thresher_private_syntax_highlighting PROPERTIES
    IMPORTED_LOCATION ${library}
    IMPORTED_SONAME ${soname}
    INTERFACE_INCLUDE_DIRECTORIES ${header_folder}
    INTERFACE_LINK_LIBRARIES "Qt6::Gui;$<LINK_ONLY:Qt6::Network>")
target_link_libraries(thresher::syntax_highlighting INTERFACE thresher_private_syntax_highlighting)

install(IMPORTED_RUNTIME_ARTIFACTS thresher_private_syntax_highlighting
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/thresher COMPONENT window)
install(FILES ${THRESHER_SYNTAX_HIGHLIGHTING}/copyright
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/thresher RENAME copyright.KSyntaxHighlighting
    COMPONENT window)
