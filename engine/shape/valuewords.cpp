#include "shape/valuewords.h"

#include "values/zones.h"

#include <algorithm>
#include <initializer_list>

namespace thresher {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

} // namespace

bool isDateName(std::string_view word)
{
    static constexpr std::string_view names[] = {
        "January",   "February",  "March",   "April",    "May",      "June",   "July",
        "August",    "September", "October", "November", "December", "Monday", "Tuesday",
        "Wednesday", "Thursday",  "Friday",  "Saturday", "Sunday"};
    if (word.size() < 3 || word[0] < 'A' || word[0] > 'W')
        return false;
    return std::ranges::any_of(names, [word](std::string_view name) {
        return name[0] == word[0] && (word == name || word == name.substr(0, 3));
    });
}

bool isClockSuffix(std::string_view word)
{
    return word == "AM" || word == "PM" || findZoneAbbreviation(word);
}

bool isRequestMethod(std::string_view word)
{
    return isOneOf(word, {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"});
}

bool isNameSuffix(std::string_view word)
{
    return isOneOf(word,
                   {"com",  "net", "org",  "edu",   "gov",      "io",          "cn",  "de",   "fr",
                    "jp",   "ru",  "uk",   "local", "internal", "localdomain", "log", "txt",  "csv",
                    "json", "xml", "yaml", "yml",   "conf",     "cfg",         "ini", "html", "pdf",
                    "png",  "jpg", "gif",  "zip",   "gz",       "tar",         "jar", "exe",  "dll",
                    "so",   "db",  "dat",  "tmp",   "bak",      "sock"});
}

} // namespace thresher
