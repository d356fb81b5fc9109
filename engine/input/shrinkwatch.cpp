#include "input/shrinkwatch.h"

#include "core/tr.h"

namespace thresher {

ShrinkWatch::ShrinkWatch(SourcePointer source)
{
    if (source->fileName().isEmpty())
        return;
    m_file = std::move(source);
    m_size = m_file->expectedSize();
    m_start = hashOfStart();
}

Result<> ShrinkWatch::check() const
{
    if (!m_file || (m_file->expectedSize() >= m_size && hashOfStart() == m_start))
        return {};
    const QString name = m_file->fileName();
    return failure(Notice::naming(
        name, Tr::tr("%1 shrank or was rewritten while it was read. If it was rotated, read "
                     "the rotated copy too.")
                  .arg(name)));
}

std::size_t ShrinkWatch::hashOfStart() const
{
    constexpr Offset SeveralLines = 4096;
    std::string start(std::min(m_size, SeveralLines), '\0');
    start.resize(m_file->readAt(0, start).value_or(0));
    return std::hash<std::string>()(start);
}

} // namespace thresher
