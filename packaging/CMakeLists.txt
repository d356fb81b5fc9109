set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(documents ${share}/doc/thresher)
set(id org.thresher.Thresher)

function(thresher_install_manual program)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1)
    add_custom_command(OUTPUT ${packed} DEPENDS ${source}
        COMMAND gzip -9 --no-name --stdout ${source} > ${packed})
    add_custom_target(${program}_manual ALL DEPENDS ${packed})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

install(TARGETS thresh)
thresher_install_manual(thresh)
install(FILES completion/thresh.bash DESTINATION ${share}/bash-completion/completions RENAME thresh)
install(FILES linux/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES linux/copyright ../LICENSE ../README.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
install(DIRECTORY ../resources/clickhouse DESTINATION ${share}/thresher)

if(THRESHER_WINDOW)
    set_target_properties(thresher PROPERTIES
        INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}/thresher")
    install(TARGETS thresher)
    thresher_install_manual(thresher)
    install(FILES linux/${id}.desktop DESTINATION ${share}/applications)
    install(FILES linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ../resources/icons/thresher.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES ../resources/icons/thresher.png DESTINATION ${share}/icons/hicolor/256x256/apps)

    # Qt loads these at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, tzdata")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME thresher)
set(CPACK_PACKAGE_CONTACT "The Thresher maintainers <maintainers@thresher.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Thresher groups the millions of lines of a log into its few kinds of
event, and shows which are rare or new. It also mines templates, packs logs
losslessly and explores ClickHouse tables.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
