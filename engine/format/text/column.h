#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace thresher::parsing {

/// The shares of a sample's lines that inference asks for. None is all of them, because real logs
/// have cut lines, banners and stray output.
constexpr double Some = 0.3; ///< More than one odd kind of message would give.
constexpr double Half = 0.5; ///< For a choice between two readings that are both harmless.
constexpr double Most = 0.8; ///< For what some lines may rightly lack.
constexpr double NearlyAll = 0.9; ///< For what takes text out of the message.

/// 0 of none.
constexpr double shareOf(std::size_t count, std::size_t total)
{
    return total == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total);
}

/// The same place in each line of a sample, with the statistics that inference asks of it.
class Column {
public:
    Column() = default;
    explicit Column(std::vector<std::string_view> texts)
        : m_texts(std::move(texts))
    {
    }

    std::size_t size() const { return m_texts.size(); }
    auto begin() const { return m_texts.begin(); }
    auto end() const { return m_texts.end(); }
    void add(std::string_view text) { m_texts.push_back(text); }

    /// From 0 to 1.
    template <typename Predicate>
    double share(Predicate holds) const
    {
        return shareOf(std::ranges::count_if(m_texts, holds), size());
    }

    template <typename Function>
    Column map(Function partOf) const
    {
        Column parts;
        for (const std::string_view text : m_texts)
            parts.add(partOf(text));
        return parts;
    }

    template <typename Predicate>
    Column where(Predicate holds) const
    {
        Column chosen;
        std::ranges::copy_if(m_texts, std::back_inserter(chosen.m_texts), holds);
        return chosen;
    }

    std::size_t distinctCount() const;
    std::string_view commonest() const;

    /// At most `count` texts: the first few, and others evenly spread.
    Column thinned(std::size_t count) const;

    /// How much the texts read like messages: 0 for values, up to about 1 for varied sentences.
    double wordiness() const;

private:
    std::vector<std::string_view> m_texts;
};

} // namespace thresher::parsing
