#include "format/text/column.h"

#include "format/text/textview.h"

#include <map>

namespace thresher::parsing {

std::size_t Column::distinctCount() const
{
    return std::set(begin(), end()).size();
}

std::string_view Column::commonest() const
{
    std::map<std::string_view, std::size_t> counts;
    for (const std::string_view text : m_texts)
        ++counts[text];
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; });
    return most == counts.end() ? std::string_view() : most->first;
}

Column Column::thinned(std::size_t count) const
{
    if (size() <= count)
        return *this;
    const std::size_t head = count / 8;
    Column chosen;
    // The small shift keeps a log that repeats itself from showing only some of its lines.
    const std::size_t stride = (size() - head) / (count - head);
    for (std::size_t i = 0; i < count; ++i)
        chosen.add(m_texts[i < head ? i
                                    : head + (i - head) * (size() - head) / (count - head)
                                          + i * i / 7 % stride]);
    return chosen;
}

double Column::wordiness() const
{
    constexpr std::size_t sentence = 6; // Words. More make a text no likelier to be the message.
    constexpr std::size_t examined = 200; // Bytes, which hold that many words.
    double words = 0;
    for (const std::string_view text : m_texts) {
        if (!text.starts_with('{'))
            words +=
                static_cast<double>(std::min(countPlainWords(text.substr(0, examined)), sentence));
    }
    // A text that never changes is more often the name of a product than a message.
    constexpr double weightOfConstant = 0.5;
    const double variety = size() > 2 && distinctCount() == 1 ? weightOfConstant : 1;
    return m_texts.empty() ? 0 : variety * words / static_cast<double>(size() * sentence);
}

} // namespace thresher::parsing
