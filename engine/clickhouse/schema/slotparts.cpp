#include "clickhouse/schema/slotparts.h"

#include "shape/characters.h"

#include <re2/re2.h>

#include <unordered_set>

namespace thresher::clickhouse {

namespace {

using Kind = ValueType::Kind;

constexpr std::size_t MostParts = 24;
constexpr std::size_t NoMatch = std::string_view::npos;

template <typename Predicate>
int runLength(std::string_view text, Predicate belongs)
{
    return static_cast<int>(std::ranges::find_if_not(text, belongs) - text.begin());
}

bool isPunctuation(char c)
{
    return isAscii(c) && !isAsciiDigit(c) && !isAsciiLetter(c);
}

std::size_t countNumbers(std::string_view text)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        count += isAsciiDigit(text[i]) && (i == 0 || !isAsciiDigit(text[i - 1]));
    return count;
}

/// The types that the start of `example` may have, the most telling first.
std::vector<ValueType> candidateTypes(std::string_view example)
{
    std::vector<ValueType> types = {{Kind::Uuid}, {Kind::Ipv4}};
    if (const int width = runLength(example, isHexDigit); width >= 4) {
        for (const Kind kind : {Kind::Hex, Kind::UpperHex}) {
            types.push_back({kind});
            if (width <= 16 || (width <= 128 && width % 2 == 0))
                types.push_back({kind, width});
        }
    }
    const int width = runLength(example, [](char c) { return isAsciiDigit(c) || c == '-'; });
    if (example.substr(width).starts_with('.')) {
        const int decimals = runLength(example.substr(width + 1), isAsciiDigit);
        if (decimals > 0 && decimals <= 9)
            types.push_back({Kind::Decimal, decimals});
    }
    types.push_back({Kind::Integer});
    types.push_back({Kind::Signed});
    if (const int digits = runLength(example, isAsciiDigit); digits > 1 && digits <= 19)
        types.push_back({Kind::Integer, digits});
    return types;
}

/// Reads all the values of a slot from left to right, in step.
class Splitter {
public:
    Splitter(std::span<const std::string_view> values, const TimeMarker &marker)
        : m_marker(marker)
        , m_rowCount(values.size())
    {
        for (std::size_t row = 0; row < values.size(); ++row)
            m_rests.push_back({row, values[row]});
    }

    SlotParts split() &&
    {
        const auto ends = [](std::string_view rest) { return rest.empty() ? 0 : NoMatch; };
        while (!measure(ends)) {
            const bool canGoOn = m_result.parts.size() < MostParts
                                 && (takeTime() || takeSeparator() || takeTyped() || takeWord()
                                     || takeTextBeforeValue());
            if (!canGoOn)
                takePart({}, [](std::string_view rest) { return rest.size(); });
        }
        return std::move(m_result);
    }

private:
    struct Rest {
        std::size_t row = 0;
        std::string_view text;
    };
    using Length = std::function<std::size_t(std::string_view)>;

    std::string_view example() const { return m_rests[m_rests.size() / 2].text; }

    /// Whether `length` finds a match at the start of all but one in a hundred of the rests.
    bool measure(const Length &length)
    {
        m_lengths.clear();
        std::size_t misses = 0;
        for (const Rest &rest : m_rests) {
            m_lengths.push_back(length(rest.text));
            if (m_lengths.back() == NoMatch && ++misses * 100 > m_rests.size())
                return false;
        }
        return true;
    }

    /// Takes off what was measured and returns it, by row. Rests that did not match are given up.
    std::vector<std::string_view> advance()
    {
        std::vector<std::string_view> taken(m_rowCount);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < m_rests.size(); ++i) {
            const auto [row, text] = m_rests[i];
            if (m_lengths[i] != NoMatch) {
                taken[row] = text.substr(0, m_lengths[i]);
                m_rests[kept++] = {row, text.substr(m_lengths[i])};
            }
        }
        m_rests.resize(kept);
        return taken;
    }

    bool takePart(const ValueType &type, const Length &length)
    {
        if (!measure(length))
            return false;
        m_result.parts.push_back({std::exchange(m_result.after, {}), type, advance()});
        return true;
    }

    bool takeConstant(std::string_view constant)
    {
        const auto length = [constant](std::string_view rest) {
            return rest.starts_with(constant) ? constant.size() : NoMatch;
        };
        if (constant.empty() || !measure(length))
            return false;
        m_result.after += constant;
        advance();
        return true;
    }

    bool takeTime()
    {
        const TimeFormat *format = m_marker.formatAt(example());
        return format && takePart({Kind::Time, 0, *format}, [&](std::string_view rest) {
                   return m_marker.formatAt(rest) == format ? TimeMarker::MarkSize : NoMatch;
               });
    }

    bool takeSeparator()
    {
        const std::string_view first = example().substr(0, 1);
        const bool isSign = first == "-" && m_result.parts.empty() && m_result.after.empty();
        return takeConstant("0x")
               || (!isSign && std::ranges::all_of(first, isPunctuation) && takeConstant(first));
    }

    bool takeWord()
    {
        const std::string_view word = example().substr(0, runLength(example(), isAsciiLetter));
        const auto isWholeWord = [word](std::string_view rest) {
            return std::cmp_equal(runLength(rest, isAsciiLetter), word.size()) ? 0 : NoMatch;
        };
        return measure(isWholeWord) && takeConstant(word);
    }

    bool takeTyped()
    {
        for (const ValueType &type : candidateTypes(example())) {
            const bool isHex = type.kind == Kind::Hex || type.kind == Kind::UpperHex;
            if (isHex && !looksHexadecimal())
                continue;
            const RE2 regex(type.regex());
            const auto length = [&](std::string_view rest) {
                re2::StringPiece unread(rest.data(), rest.size());
                if (!RE2::Consume(&unread, regex))
                    return NoMatch;
                const char next = unread.empty() ? ' ' : unread[0];
                const bool goesOn = isAsciiDigit(next) || (isHex && isAsciiLetter(next));
                return goesOn ? NoMatch : rest.size() - unread.size();
            };
            if (takePart(type, length))
                return true;
        }
        return false;
    }

    bool looksHexadecimal() const
    {
        const auto mixed = std::ranges::count_if(m_rests, [](const Rest &rest) {
            const std::string_view run = rest.text.substr(0, runLength(rest.text, isHexDigit));
            return std::ranges::any_of(run, isAsciiDigit)
                   && std::ranges::any_of(run, isAsciiLetter);
        });
        return std::cmp_greater_equal(mixed * 10, m_rests.size());
    }

    /// Only where the values after the text line up, as they do in `alice@10.0.0.1`.
    bool takeTextBeforeValue()
    {
        const auto textLength = [this](std::string_view rest) {
            std::size_t length = 0;
            while (length < rest.size() && !isAsciiDigit(rest[length])
                   && !m_marker.formatAt(rest.substr(length)))
                ++length;
            return length > 0 && length < rest.size() ? length : NoMatch;
        };
        const std::size_t numbers = countNumbers(example());
        return takePart({}, [&](std::string_view rest) {
            return countNumbers(rest) == numbers ? textLength(rest) : NoMatch;
        });
    }

    const TimeMarker &m_marker;
    std::size_t m_rowCount;
    std::vector<Rest> m_rests;
    std::vector<std::size_t> m_lengths;
    SlotParts m_result;
};

/// Parts that always come together cost less as one dictionary entry than as several columns.
bool isBetterWhole(const SlotParts &slot, std::span<const std::string_view> values)
{
    const auto count = [&](Kind kind) {
        return std::ranges::count(slot.parts, kind,
                                  [](const SlotPart &part) { return part.type.kind; });
    };
    if (std::cmp_equal(count(Kind::Text), slot.parts.size()))
        return true;
    return count(Kind::Text) > 0 && count(Kind::Time) == 0
           && std::unordered_set(values.begin(), values.end()).size() * 10 <= values.size();
}

} // namespace

SlotParts splitSlot(std::span<const std::string_view> values, const TimeMarker &marker)
{
    SlotParts slot = Splitter(values, marker).split();
    if (isBetterWhole(slot, values))
        return {.parts = {{.values = {values.begin(), values.end()}}}};
    return slot;
}

} // namespace thresher::clickhouse
