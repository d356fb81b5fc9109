#include "shape/constants.h"

#include "platform/textsearch.h"
#include "shape/wildcard.h"

#include <optional>

namespace thresher {
namespace {

constexpr ValueSet LastBit = ~(AllValues >> 1);

/// Goes through a shape's Wildcards.
class Places {
public:
    explicit Places(std::string_view shape)
        : m_head(shape.substr(0, shape.find(Wildcard)))
        , m_unread(shape.substr(m_head.size()))
    {
    }

    std::string_view head() const { return m_head; }

    bool next()
    {
        if (m_unread.empty())
            return false;
        m_following = m_unread.substr(1, m_unread.find(Wildcard, 1) - 1);
        m_unread.remove_prefix(1 + m_following.size());
        m_bit = m_bit == 0 ? 1 : std::max(m_bit, m_bit << 1);
        return true;
    }

    ValueSet bit() const { return m_bit; }
    std::string_view following() const { return m_following; }

    /// Removes the value and the text that follows it from `text`. It takes as little as it can.
    std::optional<std::string_view> takeValue(std::string_view &text) const
    {
        const std::size_t size = m_unread.empty() ? text.size() - m_following.size() : endIn(text);
        if (size > text.size())
            return {};
        return std::exchange(text, text.substr(size + m_following.size())).substr(0, size);
    }

private:
    /// A value is short, and a general search slow to start. That takes over where this would not
    /// be linear.
    std::size_t endIn(std::string_view text) const
    {
        constexpr std::size_t ShortValue = 48;
        if (m_following.empty())
            return 0;
        for (std::size_t at = 0; at < std::min(text.size(), ShortValue); ++at) {
            if (text[at] == m_following.front() && text.substr(at).starts_with(m_following))
                return at;
        }
        return platform::positionOf(m_following, text);
    }

    std::string_view m_head;
    std::string_view m_unread;
    std::string_view m_following;
    ValueSet m_bit = 0;
};

} // namespace

ValueSet varyingValues(std::string_view shape, std::string_view left, std::string_view right,
                       ValueSet known)
{
    if (known == AllValues || left == right)
        return known;
    Places places(shape);
    if (std::min(left.size(), right.size()) < places.head().size())
        return AllValues;
    left.remove_prefix(places.head().size());
    right.remove_prefix(places.head().size());
    ValueSet unseen = AllValues;
    while ((unseen & ~known) != 0 && places.next()) {
        const auto value = places.takeValue(left);
        if (!value)
            return AllValues;
        if (value != places.takeValue(right))
            known |= places.bit();
        unseen &= ~places.bit() | LastBit;
    }
    // Values that the shape does not have count as varying, so that the loop can stop early.
    return known | (places.bit() == LastBit ? 0 : unseen);
}

std::string_view withConstants(const Shape &shape, std::string &buffer)
{
    Places places(shape.text);
    std::string_view sample = shape.tally.sample;
    if (shape.varying == AllValues || shape.tally.count > MostComparedEvents
        || !sample.starts_with(places.head())) {
        return shape.text;
    }
    sample.remove_prefix(places.head().size());
    buffer = places.head();
    while (places.next()) {
        const auto value = places.takeValue(sample);
        if (!value)
            return shape.text;
        buffer.append((shape.varying & places.bit()) != 0 ? "\xFF" : *value);
        buffer.append(places.following());
    }
    return buffer;
}

} // namespace thresher
