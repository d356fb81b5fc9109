#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace thresher {

/// Calls `write` at once if there is no file at `path`, and else once the user agrees to replace
/// it. QFileDialog's own question would render a file's name as HTML, so turn that off.
void confirmReplacing(QWidget *parent, const QString &path, const std::function<void()> &write);

} // namespace thresher
