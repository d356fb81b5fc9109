#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace thresher {

/// Holds many short texts, at no cost beyond their bytes. One thread at a time may add to it. What
/// it holds never moves, and may be read from any thread meanwhile.
class TextStore {
public:
    TextStore() = default;

    /// `earlier` holds other texts, which then last as long as this store's.
    explicit TextStore(std::shared_ptr<const void> earlier);

    /// A lasting copy of `text`.
    std::string_view store(std::string_view text)
    {
        if (text.empty())
            return "";
        if (m_pages.empty() || m_pages.back().capacity() - m_pages.back().size() < text.size())
            addPage(text.size());
        std::vector<char> &page = m_pages.back();
        return {&*page.insert(page.end(), text.begin(), text.end()), text.size()};
    }

private:
    void addPage(std::size_t leastSize);

    std::shared_ptr<const void> m_earlier;
    std::vector<std::vector<char>> m_pages;
};

} // namespace thresher
