#include "archive/modelling/textfinder.h"

#include "archive/coding/integers.h"
#include "archive/modelling/interner.h"

#include <algorithm>

namespace thresher::archive {

namespace {

constexpr std::size_t maximumWords = 256;
constexpr std::size_t groupsCompared = 16;
/// Fewer skeletons than this are cheaper as templates of their own.
constexpr std::size_t smallestGroup = 16;

constexpr auto delimiters = [] {
    std::array<bool, firstSlot> table{};
    for (const char c : std::string_view(" \t\r\"'=,:;()[]{}<>@|"))
        table[c] = true;
    return table;
}();

bool isDelimiter(char16_t unit)
{
    return !isSlot(unit) && delimiters[unit];
}

struct LineWord {
    enum Kind : std::uint8_t { Plain, Quoted, Value };

    Span span;
    Kind kind = Plain;
    std::uint32_t hash = 0;
};

/// A skeleton as the words that may vary, and a hash of all the rest: punctuation and keys.
class Outline {
public:
    void read(Skeleton skeleton)
    {
        m_skeleton = skeleton;
        m_words.clear();
        m_signature = 0;
        std::uint32_t at = 0;
        while (at < skeleton.size() && m_words.size() < maximumWords)
            at = readToken(at);
        m_signature = combine(m_signature, hashOf(skeleton.substr(at)));
    }

    const std::vector<LineWord> &words() const { return m_words; }
    std::uint64_t signature() const { return m_signature; }

private:
    std::uint32_t readToken(std::uint32_t begin)
    {
        if (m_skeleton[begin] == '"')
            return readQuoted(begin + 1);
        if (isDelimiter(m_skeleton[begin])) {
            m_signature = m_signature * 1031 + m_skeleton[begin];
            return begin + 1;
        }
        std::uint32_t end = begin;
        while (end < m_skeleton.size() && !isDelimiter(m_skeleton[end]))
            ++end;
        // A dash is the usual way to write that a number is missing.
        const bool isValue =
            end == begin + 1 && (isSlot(m_skeleton[begin]) || m_skeleton[begin] == '-');
        add({begin, end}, isValue ? LineWord::Value : LineWord::Plain, isAt(end, '='));
        return end;
    }

    std::uint32_t readQuoted(std::uint32_t begin)
    {
        std::uint32_t end = begin;
        while (end < m_skeleton.size() && m_skeleton[end] != '"')
            end += m_skeleton[end] == '\\' ? 2 : 1;
        end = std::min<std::uint32_t>(end, m_skeleton.size());
        const bool isKey = isAt(end + 1, ':') && !isAt(end + 2, ' ');
        add({begin, end}, LineWord::Quoted, isKey);
        return std::min<std::uint32_t>(end + 1, m_skeleton.size());
    }

    bool isAt(std::size_t at, char16_t unit) const
    {
        return at < m_skeleton.size() && m_skeleton[at] == unit;
    }

    void add(Span span, LineWord::Kind kind, bool isKey)
    {
        const std::uint64_t hash = hashOf(m_skeleton.substr(span.begin, span.end - span.begin));
        m_signature = combine(m_signature, isKey ? hash : std::uint64_t{kind});
        if (!isKey)
            m_words.push_back({span, kind, static_cast<std::uint32_t>(hash)});
    }

    Skeleton m_skeleton;
    std::vector<LineWord> m_words;
    std::uint64_t m_signature = 0;
};

/// Skeletons with one signature and mostly the same words. Neither hashes that collide nor a poor
/// grouping can lose a byte: each skeleton keeps its own text outside the spans.
class Group {
public:
    explicit Group(const std::vector<LineWord> &words)
    {
        m_places.reserve(words.size());
        for (const LineWord &word : words)
            m_places.push_back({word.hash, false});
    }

    bool accepts(const std::vector<LineWord> &words) const
    {
        if (words.size() != m_places.size())
            return false;
        std::size_t plain = 0;
        std::size_t different = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (words[i].kind == LineWord::Plain) {
                ++plain;
                different += !m_places[i].varies && words[i].hash != m_places[i].hash;
            }
        }
        return different <= 1 + plain / 8;
    }

    void add(const std::vector<LineWord> &words)
    {
        ++m_size;
        for (std::size_t i = 0; i < words.size(); ++i)
            m_places[i].varies |= words[i].hash != m_places[i].hash;
    }

    bool isWorthSharing() const { return m_size >= smallestGroup; }
    bool varies(std::size_t word) const { return m_places[word].varies; }

private:
    struct Place {
        std::uint32_t hash;
        bool varies;
    };

    std::vector<Place> m_places;
    std::size_t m_size = 1;
};

class Grouping {
public:
    std::uint32_t add(const Outline &outline)
    {
        std::vector<std::uint32_t> &candidates = m_bySignature[outline.signature()];
        for (const std::uint32_t candidate : candidates) {
            if (m_groups[candidate].accepts(outline.words())) {
                m_groups[candidate].add(outline.words());
                return candidate;
            }
        }
        if (candidates.size() == groupsCompared)
            candidates.erase(candidates.begin() + groupsCompared / 2);
        candidates.push_back(static_cast<std::uint32_t>(m_groups.size()));
        m_groups.emplace_back(outline.words());
        return candidates.back();
    }

    const Group &operator[](std::uint32_t group) const { return m_groups[group]; }

private:
    std::vector<Group> m_groups;
    absl::flat_hash_map<std::uint64_t, std::vector<std::uint32_t>> m_bySignature;
};

std::vector<Span> varyingSpans(const std::vector<LineWord> &words, const Group &group)
{
    std::vector<Span> spans;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (group.varies(i))
            spans.push_back(words[i].span);
    }
    return spans;
}

} // namespace

std::vector<std::vector<Span>> findTexts(const LexedBlock &block)
{
    Outline outline;
    Grouping grouping;
    std::vector<std::uint32_t> groups;
    for (const Skeleton skeleton : block.skeletons) {
        outline.read(skeleton);
        groups.push_back(grouping.add(outline));
    }

    std::vector<std::vector<Span>> texts(block.skeletons.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (const Group &group = grouping[groups[i]]; group.isWorthSharing()) {
            outline.read(block.skeletons[i]);
            texts[i] = varyingSpans(outline.words(), group);
        }
    }
    return texts;
}

} // namespace thresher::archive
