#pragma once

#include <QStringList>

#include <vector>

namespace thresher {

/// What a command takes, as OptionParser knows it.
struct Syntax {
    struct Option {
        QString name; ///< With its dashes.
        QString shortName; ///< Likewise, or empty.
        QString
            valueName; ///< As in the help, such as `FILE`, `[LEVEL]` or `a|b`. Empty for a flag.
        QString help;
    };

    QStringList path; ///< The words that call it, from `thresh` on.
    QString help;
    QString argumentName; ///< Like Option::valueName, for what is no option.
    std::vector<Option> options;
    std::vector<Syntax> commands;
};

} // namespace thresher
