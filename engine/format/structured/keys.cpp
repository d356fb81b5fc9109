#include "format/structured/keys.h"

#include "format/format.h"
#include "format/text/column.h"
#include "format/times/timereader.h"

#include <map>

namespace thresher::parsing {

namespace {

struct UsualKeys {
    Role role;
    std::string_view keys; ///< In lower case, without `_`, `-` and blanks; the best first.
};

constexpr std::array Usual = {
    UsualKeys{Role::Time, "@timestamp timestamp time ts @t t.$date realtimetimestamp datetime "
                          "eventtime logtime timeunixnano asctime timemillis instant.epochsecond "
                          "timegenerated timecreated timelocal timeiso8601 timeutc startutc "
                          "starttime record.time.timestamp datetime.date timestamp.seconds "
                          "observedtimestamp observedtimeunixnano createdat created "
                          "timecreated.systemtime millis t"},
    UsualKeys{Role::Date, "date"},
    UsualKeys{
        Role::Level,
        "levelname leveldisplayname level log.level severitytext severity loglevel @l @level lvl "
        "errorseverity record.level.name level.levelstr "
        "entrytype levelno priority s l"},
    UsualKeys{Role::SeverityNumber, "severitynumber"},
    UsualKeys{Role::Message,
              "renderinginfo.message "
              "message record.message msg @m @message renderedmessage @mt messagetemplate "
              "shortmessage textpayload jsonpayload.message jsonpayload.msg "
              "fields.message body body.stringvalue logmessage "
              "eventmessage log event text content output line description eventdata.data m"},
    UsualKeys{Role::Reason, "error err error.message err.message exception.message errormessage "
                            "errormsg errmsg attr.error attr.error.errmsg attr.errmsg"},
    UsualKeys{Role::Trace, "exception stacktrace error.stacktrace @x excinfo stack err.stack "
                           "error.stack exception.stacktrace traceback throwable"},
    UsualKeys{Role::Method, "method csmethod requestmethod httpmethod http.method request.method "
                            "req.method http.request.method httprequest.requestmethod verb"},
    UsualKeys{Role::Path,
              "path csuristem csuri uri url requesturi requestpath url.path request.uri "
              "req.url httprequest.requesturl request"},
    UsualKeys{Role::Status, "status scstatus statuscode responsecode downstreamstatus response "
                            "res.statuscode http.response.statuscode httprequest.status"},
    UsualKeys{Role::Zone, "tz timezone utcoffset tzoffset gmtoffset"},
};

/// A key that was chosen for its values ranks after all usual ones.
constexpr std::uint8_t InferredRank = 200;
constexpr std::size_t LongestUsualKey = 64;
/// A message has more than one plain word on average. Column::wordiness() gives 1 for six.
constexpr double LeastWordiness = 0.2;
/// Any count can look like a day number, so hardly a value may be anything else.
constexpr double DayNumbers = 0.95;

std::string normalised(std::string_view key)
{
    std::string plain;
    for (const char c : key.substr(0, LongestUsualKey)) {
        if (!isOneOf(c, "_- "))
            plain += toAsciiLower(c);
    }
    return plain;
}

struct KeyValues {
    std::string_view key;
    Column values;
};

/// The keys that at least half of the records have, in the order of their first use.
std::vector<KeyValues> commonKeys(std::span<const Record> records)
{
    std::vector<KeyValues> keys;
    std::map<std::string_view, std::size_t> indexes;
    for (const Record &record : records) {
        for (const Field &field : record) {
            const auto [entry, isNew] = indexes.try_emplace(field.name, keys.size());
            if (isNew)
                keys.push_back({field.name, {}});
            if (!field.value.empty())
                keys[entry->second].values.add(field.value);
        }
    }
    std::erase_if(keys,
                  [&](const KeyValues &key) { return key.values.size() * 2 < records.size(); });
    return keys;
}

bool isDate(std::string_view value)
{
    const auto time = scanTime(value);
    return time && !time->hasClock && time->tail.end == value.size();
}

bool isClock(std::string_view value)
{
    const auto time = scanTime(value);
    return time && time->kind == DateKind::None;
}

/// `log` and `success` are more often a record's type and outcome.
bool isLevelWord(std::string_view value)
{
    return parseLevel(trimmed(value)) && value != "log" && !equalsIgnoringCase(value, "success");
}

double fitnessAsMessage(const KeyValues &key)
{
    const std::string name = normalised(key.key);
    if (contains(name, "agent") || key.values.share(isWholeTime) > Most)
        return 0;
    const double wordiness = key.values.wordiness();
    if (name.ends_with(".message") || name.ends_with(".msg"))
        return 1 + wordiness;
    return wordiness > LeastWordiness ? wordiness : 0;
}

/// How well a key's values suit a role; 0 is not at all.
double fitness(const KeyValues &key, Role role)
{
    const auto ifMost = [&](auto holds) { return key.values.share(holds) > Most ? 1.0 : 0.0; };
    const auto isWritten = [](std::string_view value) {
        return isWholeTime(value) && scanTime(trimmed(value))->kind != DateKind::Epoch;
    };
    const bool isNamedTime = contains(normalised(key.key), "time")
                             || contains(normalised(key.key), "date")
                             || normalised(key.key) == "start";
    switch (role) {
    case Role::Time:
        return ifMost(isWritten) + (isNamedTime ? ifMost(isWholeTime) : 0) / 2
               + ifMost(isClock) / 4;
    case Role::Date:
        return ifMost(isDate);
    case Role::Level:
        return ifMost(isLevelWord);
    default:
        return fitnessAsMessage(key);
    }
}

} // namespace

Keys::Keys()
{
    for (const UsualKeys &usual : Usual) {
        std::uint8_t rank = 0;
        for (std::string_view keys = usual.keys; !keys.empty();)
            m_meanings[std::string(takeWord(keys))] = {usual.role, rank++};
    }
}

Keys::Keys(std::span<const Record> records)
    : Keys()
{
    const std::vector<KeyValues> keys = commonKeys(records);
    m_hasDayNumbers = std::ranges::any_of(keys, [this](const KeyValues &key) {
        return meaningOf(key.key).role == Role::Time
               && key.values.share([](std::string_view value) {
                      return !timeOfDayNumber(value).isNull();
                  }) > DayNumbers;
    });
    const auto isFilled = [&](Role role) {
        return std::ranges::any_of(
            keys, [&](const KeyValues &key) { return meaningOf(key.key).role == role; });
    };
    for (const Role role : {Role::Date, Role::Time, Role::Level, Role::Message}) {
        if (isFilled(role)
            || (role == Role::Message && isFilled(Role::Path) && isFilled(Role::Status)))
            continue;
        const KeyValues *best = nullptr;
        double bestFitness = 0;
        for (const KeyValues &key : keys) {
            const Role usual = meaningOf(key.key).role;
            const bool isFree = usual == Role::None || usual == Role::Reason || usual > Role::Trace;
            const double fit = isFree ? fitness(key, role) : 0;
            if (fit > bestFitness) {
                best = &key;
                bestFitness = fit;
            }
        }
        if (best)
            m_meanings[normalised(best->key)] = {role, InferredRank};
    }

    const auto rankAsLevel = [this](const KeyValues &key) {
        const KeyMeaning meaning = meaningOf(key.key);
        return std::pair(meaning.role != Role::Level, meaning.rank);
    };
    const auto hasKey = [&](std::string_view name) {
        return std::ranges::any_of(
            keys, [&](const KeyValues &key) { return normalised(key.key) == name; });
    };
    if (isFilled(Role::Level)) {
        const KeyValues &level = *std::ranges::min_element(keys, {}, rankAsLevel);
        m_levelScale = inferLevelScale(normalised(level.key), level.values, hasKey);
    }
}

KeyMeaning Keys::meaningOf(std::string_view key) const
{
    const auto found = m_meanings.find(normalised(key));
    return found == m_meanings.end() ? KeyMeaning() : found->second;
}

} // namespace thresher::parsing
