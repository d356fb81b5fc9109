#pragma once

#include <QIcon>

namespace thresher {

enum class Icon {
    Archive,
    Back,
    Bookmark,
    Chart,
    Check,
    Close,
    Code,
    Column,
    Compare,
    Context,
    Copy,
    Database,
    Down,
    Export,
    Fields,
    File,
    Filter,
    Follow,
    Gauge,
    Group,
    Help,
    Info,
    Link,
    Minus,
    Mute,
    Open,
    Plus,
    Right,
    Search,
    Settings,
    Sidebar,
    Stack,
    Up,
    Warning,
    Wrap,
    ZoomIn,
};

/// A line drawing that is sharp at any scale, and has the colours of the application's palette at
/// the time when it is painted.
QIcon themedIcon(Icon icon);

QIcon applicationIcon();

} // namespace thresher
