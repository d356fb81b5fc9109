#include "fields/summary.h"

#include "shape/characters.h"
#include "values/address.h"

#include <algorithm>

namespace thresher {
namespace {

std::string_view clipped(std::string_view value, std::size_t longest)
{
    std::size_t size = std::min(value.size(), longest);
    while (size > 0 && size < value.size() && continuesCharacter(value[size]))
        --size;
    return value.substr(0, size);
}

class Summarizer {
public:
    Summarizer(FieldType type, const Dictionary &dictionary, std::span<const std::uint64_t> counts,
               const Listing &listing)
        : m_type(type)
        , m_dictionary(dictionary)
        , m_counts(counts)
        , m_listing(listing)
    {
    }

    FieldSummary run(std::string name)
    {
        FieldSummary summary{.name = std::move(name), .type = m_type};
        summary.isEstimate = !m_dictionary.isComplete();
        std::vector<Code> exact;
        std::vector<Code> fitting;
        for (Code code = UnlistedValue; code < m_counts.size(); ++code) {
            if (m_counts[code] == 0)
                continue;
            summary.count += m_counts[code];
            summary.distinct += m_dictionary.weight(code);
            if (m_dictionary.isExact(code))
                exact.push_back(code);
            if (code != UnlistedValue && m_dictionary.value(code).fits(m_type))
                fitting.push_back(code);
            else if (code != UnlistedValue || isNumeric(m_type))
                summary.strays += m_counts[code];
        }
        summary.distinct =
            std::clamp<std::uint64_t>(summary.distinct, summary.count > 0, summary.count);
        addBounds(fitting, summary);
        if (isNumeric(m_type))
            addNumbers(fitting, summary);
        addLists(exact, summary);
        return summary;
    }

private:
    bool isBefore(Code left, Code right) const
    {
        return precedes(m_type, m_dictionary.value(left), m_dictionary.text(left),
                        m_dictionary.value(right), m_dictionary.text(right));
    }

    void addBounds(std::vector<Code> codes, FieldSummary &summary)
    {
        if (std::ranges::any_of(codes, [this](Code code) { return m_dictionary.isExact(code); }))
            std::erase_if(codes, [this](Code code) { return !m_dictionary.isExact(code); });
        if (codes.empty())
            return;
        const auto [least, greatest] =
            std::ranges::minmax(codes, std::bind_front(&Summarizer::isBefore, this));
        m_range = {m_dictionary.value(least).number, m_dictionary.value(greatest).number};
        summary.least = clipped(m_dictionary.text(least), m_listing.longestValue);
        summary.greatest = clipped(m_dictionary.text(greatest), m_listing.longestValue);
    }

    void addNumbers(const std::vector<Code> &codes, FieldSummary &summary) const
    {
        std::vector<NumberCount> numbers;
        numbers.reserve(codes.size());
        for (const Code code : codes)
            numbers.push_back({m_dictionary.value(code).number, m_counts[code]});
        std::ranges::sort(numbers, {}, &NumberCount::number);
        // A rounded number can lie beyond every real one.
        for (NumberCount &each : numbers)
            each.number = std::clamp(each.number, m_range.first, m_range.second);
        summary.numbers = summarizeNumbers(numbers);
        summary.numbers.isEstimate = summary.isEstimate;
        summary.histogram = histogramOf(numbers);
    }

    void addLists(std::span<Code> codes, FieldSummary &summary) const
    {
        summary.top = takeFirst(codes, m_listing.top, std::greater());
        summary.rarest = takeFirst(codes, m_listing.rarest, std::less());
    }

    template <typename CountOrder>
    std::vector<ValueCount> takeFirst(std::span<Code> &codes, std::size_t limit,
                                      CountOrder order) const
    {
        const std::span<Code> first = codes.first(std::min(limit, codes.size()));
        std::ranges::partial_sort(codes, first.end(), [&](Code left, Code right) {
            return m_counts[left] == m_counts[right] ? isBefore(left, right)
                                                     : order(m_counts[left], m_counts[right]);
        });
        codes = codes.subspan(first.size());
        std::vector<ValueCount> values;
        for (const Code code : first) {
            const std::string_view text = m_dictionary.text(code);
            values.push_back({std::string(clipped(text, m_listing.longestValue)), m_counts[code],
                              text.size() > m_listing.longestValue});
        }
        return values;
    }

    FieldType m_type;
    const Dictionary &m_dictionary;
    std::span<const std::uint64_t> m_counts;
    Listing m_listing;
    std::pair<double, double> m_range;
};

} // namespace

FieldType typeOfValues(const Dictionary &dictionary, std::span<const std::uint64_t> counts)
{
    TypeVote vote;
    for (Code code = FirstValue; code < counts.size(); ++code) {
        // Every number has some code, while a sample speaks for the other values that have none.
        const TypedValue &value = dictionary.value(code);
        vote.add(value, counts[code] * (isNumeric(value.type) ? 1 : dictionary.weight(code)));
    }
    return vote.winner();
}

FieldSummary summarize(std::string name, FieldType type, const Dictionary &dictionary,
                       std::span<const std::uint64_t> counts, const Listing &listing)
{
    return Summarizer(type, dictionary, counts, listing).run(std::move(name));
}

FieldSummary summarize(std::string name, const ValueCounter &values, const Listing &listing)
{
    return summarize(std::move(name), typeOfValues(values.dictionary, values.counts),
                     values.dictionary, values.counts, listing);
}

bool precedes(FieldType type, const TypedValue &left, std::string_view leftText,
              const TypedValue &right, std::string_view rightText)
{
    if (left.fits(type) != right.fits(type))
        return left.fits(type);
    if (type == FieldType::Text || !left.fits(type))
        return leftText < rightText;
    if (left.number != right.number)
        return left.number < right.number;
    // A double cannot tell all IPv6 addresses apart.
    if (type == FieldType::Address)
        return std::pair(parsePeerAddress(leftText)->bytes, leftText)
               < std::pair(parsePeerAddress(rightText)->bytes, rightText);
    return leftText < rightText;
}

} // namespace thresher
