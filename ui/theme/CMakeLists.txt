include(SyntaxHighlighting)

thresher_add_ui_module(theme
    SOURCES
        accessibility.cpp accessibility.h
        actionlabel.cpp actionlabel.h
        badge.cpp badge.h
        colors.cpp colors.h
        controls.cpp controls.h
        emptystate.cpp emptystate.h
        hue.cpp hue.h
        icons.cpp icons.h
        localized.cpp localized.h
        logtext.cpp logtext.h
        noticetext.cpp noticetext.h
        pattern.cpp pattern.h
        replacequestion.cpp replacequestion.h
        sqlview.cpp sqlview.h
        style.cpp style.h
        syntax.cpp syntax.h
        theme.cpp theme.h
    ENGINE shape
    LINKS thresher::syntax_highlighting Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(thresher_ui_theme icons PREFIX / BASE ${resources} FILES ${icons})

# KSyntaxHighlighting looks under these prefixes by itself, which saves it loading everything twice.
qt_add_resources(thresher_ui_theme syntax_definitions
    PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ${resources}/syntax FILES ${resources}/syntax/log.xml ${resources}/syntax/sql.xml)
qt_add_resources(thresher_ui_theme syntax_themes
    PREFIX /org.kde.syntax-highlighting/themes-addons
    BASE ${resources}/syntax FILES ${resources}/syntax/dark.theme ${resources}/syntax/light.theme)
