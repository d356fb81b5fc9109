#include "shape/valueextent.h"

#include "shape/valuewords.h"
#include "values/quantity.h"

namespace thresher {
namespace {

/// A space and a clock time, with its fraction and zone.
std::size_t clockEnd(const FormText &form, std::size_t at)
{
    if (!form.hasAt(at, " \xFF:\xFF"))
        return NoValue;
    std::size_t end = std::max(colonGroupsEnd(form, at + 1), at + 4);
    for (const std::string_view tail : {",\xFF", " +\xFF", " -\xFF"})
        end += form.hasAt(end, tail) ? tail.size() : 0;
    const std::string_view suffix = form[end] == ' ' ? form.wordAt(end + 1) : "";
    return isClockSuffix(suffix) ? end + 1 + suffix.size() : end;
}

/// After the letters of a script without spaces that start at `at`, if any do.
std::size_t wideNameEnd(const FormText &form, std::size_t at)
{
    while (form[at] != Wildcard && !isAscii(form[at])
           && !startsWithWideMark(form.between(at, at + 2))) {
        do
            ++at;
        while (continuesCharacter(form[at]));
    }
    return at;
}

bool isBase64Byte(char c)
{
    return isAsciiLetter(c) || isAsciiDigit(c) || isOneOf(c, "+/\xFF");
}

/// As in `GMT+8`, `C++17` and `main+0x1f/0x20`, where the name is wording.
bool isNameWithOffset(std::string_view text)
{
    const std::string_view offset = text.substr(std::min(text.find_first_of("+\xFF"), text.size()));
    return offset.size() < text.size()
           && (offset == "+\xFF" || offset == "++\xFF" || offset == "+\xFF/\xFF");
}

} // namespace

std::size_t unitSymbolEnd(const FormText &form, std::size_t numberEnd)
{
    constexpr std::string_view Microseconds = "µs";
    if (form[numberEnd - 1] != Wildcard)
        return numberEnd;
    if (form.hasAt(numberEnd, Microseconds))
        return numberEnd + Microseconds.size();
    if (form[numberEnd] != ' ')
        return numberEnd;
    const std::string_view unit = form.wordAt(numberEnd + 1);
    return isSizeSymbol(unit) ? numberEnd + 1 + unit.size() : numberEnd;
}

std::size_t colonGroupsEnd(const FormText &form, std::size_t start)
{
    constexpr int MostColons = 64;
    constexpr int HardwareAddressColons = 5;
    std::size_t end = start;
    int colons = 0;
    for (std::size_t at = start; colons < MostColons;) {
        const std::string_view group = form.nameAt(at).text;
        if (group.empty() || !(holdsWildcard(group) || (group.size() <= 4 && isHexWord(group))))
            break;
        colons += static_cast<int>(at - end);
        end = at + group.size();
        if (form[end] != ':')
            break;
        at = end + (form[end + 1] == ':' ? 2 : 1);
    }
    const int needed = holdsWildcard(form.between(start, end)) ? 2 : HardwareAddressColons;
    if (colons < needed)
        return NoValue;
    return form.hasAt(end, "+\xFF") ? end + 2 + (form.hasAt(end + 2, ":\xFF") ? 2 : 0) : end;
}

std::size_t base64End(const FormText &form, std::size_t start)
{
    constexpr std::size_t ShortestWithoutNumbers = 20;
    if (isBase64Byte(form[start - 1]))
        return NoValue;
    std::size_t end = start;
    while (isBase64Byte(form[end]))
        ++end;
    const std::string_view text = form.between(start, end);
    const std::size_t padding = form.hasAt(end, "==") ? 2 : form.hasAt(end, "=");
    end += padding;

    const bool endsThere = form[end] == '\0' || isOneOf(form[end], " \n\t\"',;)]}>")
                           || (form[end] == '.' && !isWordByte(form[end + 1]));
    const bool isLong =
        text.size() >= ShortestWithoutNumbers && std::ranges::any_of(text, isAsciiCapital);
    const bool hasSigns = isOneOf('+', text) && !isNameWithOffset(text);
    const bool isEncoded =
        holdsWildcard(text) ? hasSigns || padding > 0 : isLong && (hasSigns || padding == 2);
    return endsThere && isEncoded ? end : NoValue;
}

std::size_t dateEnd(const FormText &form, std::size_t end, const Name &first)
{
    if (first.text == "\xFF-\xFF-\xFF" || first.text == "\xFF.\xFF.\xFF")
        return clockEnd(form, end);
    if (first.text != "\xFF" && !isDateName(first.text))
        return NoValue;
    constexpr int MostParts = 6;
    int names = first.text == "\xFF" ? 0 : 1;
    int numbers = 1 - names;
    for (int part = 1; part < MostParts; ++part) {
        if (const std::size_t clock = names > 0 ? clockEnd(form, end) : NoValue) {
            end = clock;
            continue;
        }
        const std::size_t at = end + (form.hasAt(end, ", ") || form.hasAt(end, "  ") ? 2 : 1);
        const std::string_view word = form[at - 1] == ' ' ? form.nameAt(at).text : "";
        if (isDateName(word))
            ++names;
        else if (word == "\xFF" && names > 0 && numbers < 2)
            ++numbers;
        else
            break;
        end = at + word.size();
    }
    return names > 0 && numbers > 0 ? end : NoValue;
}

std::size_t relativePathEnd(const FormText &form, std::size_t slash)
{
    std::size_t at = slash + 1;
    at += form[at] == '.';
    const Name name = form.nameAt(at);
    at += name.text.size();
    const bool isFile = name.dots > 0 && isAsciiLetter(name.last.front());
    const bool goesOn = !name.text.empty() && form[at] == form[slash];
    if (!isFile && !goesOn)
        return NoValue;
    const std::size_t end = pathEnd(form, slash);
    const bool isDate = form.between(slash - 1, end) == "\xFF/\xFF/\xFF";
    return isDate ? std::max(end, clockEnd(form, end)) : end;
}

std::size_t pathEnd(const FormText &form, std::size_t start)
{
    std::size_t end = start;
    while (isWordByte(form[end]) || isOneOf(form[end], "/\\.-+~%@$=*"))
        end = isOneOf(form[end], "/\\") ? wideNameEnd(form, end + 1) : end + 1;
    if (form[end] == '?' && isWordByte(form[end + 1]))
        return urlEnd(form, end);
    const bool endsSentence = form[end] != ' ' || isAsciiCapital(form[end + 1]);
    const bool namesParent = form.hasAt(end - 2, "..") && form[end - 3] != '.';
    while (endsSentence && !namesParent && form[end - 1] == '.')
        --end;
    return end;
}

std::size_t urlEnd(const FormText &form, std::size_t start)
{
    std::size_t end = start + 1;
    for (int depth = 0; static_cast<unsigned char>(form[end]) > ' '; ++end) {
        depth += isOneOf(form[end], "([{") - isOneOf(form[end], ")]}");
        if (depth < 0 || isOneOf(form[end], "\"'<>`"))
            break;
    }
    while (end > start + 1 && isOneOf(form[end - 1], ".,;:"))
        --end;
    return end;
}

std::size_t requestEnd(const FormText &form, std::size_t targetEnd)
{
    constexpr std::string_view Protocol = " HTTP/";
    if (!form.hasAt(targetEnd, Protocol))
        return targetEnd;
    return targetEnd + Protocol.size() + form.nameAt(targetEnd + Protocol.size()).text.size();
}

} // namespace thresher
