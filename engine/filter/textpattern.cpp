#include "filter/textpattern.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/findword.h"

#include <re2/re2.h>

namespace thresher {

namespace {

/// Whether findInAnyCase() is enough: no letter outside ASCII has a second case.
bool hasOnlyAsciiCase(std::string_view word)
{
    QString wide = toQString(word);
    wide.removeIf([](QChar c) { return c.unicode() < 0x80; });
    return wide.toLower() == wide.toUpper();
}

/// It has no early exit, so that the compiler can vectorise it.
bool isAllAscii(std::string_view text)
{
    unsigned char bits = 0;
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

} // namespace

TermResult<TextPattern> TextPattern::compile(const FilterTerm &term)
{
    TextPattern search;
    const bool isWord = term.test != FilterTerm::Test::Matches;
    if (isWord && !term.value.empty() && hasOnlyAsciiCase(term.value)) {
        std::ranges::transform(term.value, std::back_inserter(search.m_word), toAsciiLower);
        return search;
    }

    const std::string pattern = isWord ? "(?i)" + RE2::QuoteMeta(term.value) : "(?m)" + term.value;
    search.m_regex = std::make_shared<RE2>(pattern, RE2::Quiet);
    search.m_hasAnchor = !isWord && term.value.find_first_of("^$") != std::string::npos;
    search.m_needsNonAscii = isWord && !term.value.empty();
    if (!search.m_regex->ok()) {
        const QString cause = toQString(search.m_regex->error()).section(u':', 0, 0);
        return termMistake(term.spelling,
                           Tr::tr("It is not a regular expression of RE2: %1.").arg(cause));
    }
    return search;
}

bool TextPattern::occursIn(std::string_view text) const
{
    if (!m_regex)
        return findInAnyCase(text, m_word) != text.npos;
    return !(m_needsNonAscii && isAllAscii(text))
           && RE2::PartialMatch({text.data(), text.size()}, *m_regex);
}

bool TextPattern::occursIn(const EventView &event) const
{
    if (occursIn(event.raw()))
        return true;
    // The message has ends of its own, and in a structured log it has been unescaped.
    return (m_hasAnchor || !isInside(event.message(), event.raw())) && occursIn(event.message());
}

void TextPattern::collect(std::string_view text, std::vector<std::string_view> &hits) const
{
    for (std::size_t from = 0; from < text.size();) {
        const auto hit = find(text, from);
        if (!hit)
            return;
        if (!hit->empty())
            hits.push_back(*hit);
        from = (hit->data() - text.data()) + std::max<std::size_t>(hit->size(), 1);
    }
}

std::optional<std::string_view> TextPattern::find(std::string_view text, std::size_t from) const
{
    if (m_regex) {
        re2::StringPiece hit;
        if (!m_regex->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &hit,
                            1))
            return {};
        return std::string_view(hit.data(), hit.size());
    }
    const std::size_t at = findInAnyCase(text.substr(from), m_word);
    return at == text.npos ? std::nullopt : std::optional(text.substr(from + at, m_word.size()));
}

} // namespace thresher
