#include "shape/textstore.h"

#include "platform/largepages.h"

namespace thresher {

TextStore::TextStore(std::shared_ptr<const void> earlier)
    : m_earlier(std::move(earlier))
{
}

void TextStore::addPage(std::size_t leastSize)
{
    constexpr std::size_t SmallestPage = std::size_t{1} << 10;
    constexpr std::size_t LargestPage = std::size_t{32} << 20;
    const std::size_t size = m_pages.empty() ? SmallestPage : 2 * m_pages.back().capacity();
    platform::reserveLarge(m_pages.emplace_back(),
                           std::max(leastSize, std::min(size, LargestPage)));
}

} // namespace thresher
