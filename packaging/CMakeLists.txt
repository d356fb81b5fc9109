set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(documents ${share}/doc/thresher)
set(id org.thresher.Thresher)

add_custom_target(package_files ALL)

# thresher_install_output(<name> <folder> <what it is made from> <command>...)
# Installs what the command prints.
function(thresher_install_output name folder source)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/made/${name})
    add_custom_command(OUTPUT ${output} DEPENDS ${source} COMMAND ${ARGN} > ${output})
    string(MAKE_C_IDENTIFIER make_${name} target)
    add_custom_target(${target} DEPENDS ${output})
    add_dependencies(package_files ${target})
    install(FILES ${output} DESTINATION ${folder})
endfunction()

function(thresher_install_program program)
    set(manual ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1)
    install(TARGETS ${program})
    thresher_install_output(${program}.1.gz ${CMAKE_INSTALL_MANDIR}/man1 ${manual}
        gzip -9 --no-name --stdout ${manual})
endfunction()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/made)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME thresh)
thresher_install_program(thresh)
thresher_install_output(thresh.bash ${share}/bash-completion/completions thresh thresh completion bash)
thresher_install_output(_thresh ${share}/zsh/vendor-completions thresh thresh completion zsh)
thresher_install_output(thresh.fish ${share}/fish/vendor_completions.d thresh thresh completion fish)
install(FILES linux/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES linux/copyright ../LICENSE ../README.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
install(DIRECTORY ../resources/clickhouse DESTINATION ${share}/thresher)

if(THRESHER_WINDOW)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)
    set_target_properties(thresher PROPERTIES
        INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}/thresher")
    thresher_install_program(thresher)
    install(FILES linux/${id}.desktop DESTINATION ${share}/applications)
    install(FILES linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ../resources/icons/thresher.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES ../resources/icons/thresher.png DESTINATION ${share}/icons/hicolor/256x256/apps)

    # Qt loads these at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, tzdata")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
endif()

set(CPACK_GENERATOR DEB)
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
