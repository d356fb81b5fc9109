#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace thresher {

// A file's name is any bytes, and QFile loses those that are not UTF-8. In our paths each such byte
// is a lone surrogate, which no text has.

QString decodeFileName(std::string_view bytes);
std::string encodeFileName(const QString &name);

/// `text` with those bytes spelled out, as in `caf\xe9.log`.
QString spellFileNames(const QString &text);

} // namespace thresher
