#include "workspace/savedjson.h"

#include "analysis/mutefile.h"
#include "core/text.h"
#include "export/settingnames.h"

#include <QJsonArray>

namespace thresher {

template <>
inline constexpr auto SettingNames<Qt::SortOrder> = std::to_array<std::string_view>({"up", "down"});

namespace {

/// Tell the writer and the reader how a value is spelt, where its type does not.
template <typename Text>
struct Pattern {
    Text &text;
};
template <typename Number>
struct Hex {
    Number &number;
};

/// Calls `visit` with the key and the place of each member, for writing and reading alike.
template <typename Value, typename Visit>
void forEachMember(Value &value, Visit visit)
{
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::same_as<Plain, SavedTab>) {
        visit("paths", value.origin.paths);
        visit("command", value.origin.command);
        visit("table", value.origin.table);
        visit("baseline", value.baselinePaths);
        visit("events", value.events);
        visit("bytes", value.bytes);
        visit("reading", value.settings);
        visit("filters", value.query.filters);
        visit("view", value.query.settings);
        visit("bookmarks", value.bookmarks);
    } else if constexpr (std::same_as<Plain, clickhouse::RemoteTable>) {
        visit("url", value.server.url);
        visit("user", value.server.user);
        visit("caFile", value.server.caFile);
        visit("table", value.table);
        visit("column", value.column);
        visit("timeColumn", value.timeColumn);
        visit("levelColumn", value.levelColumn);
        visit("where", value.where);
    } else if constexpr (std::same_as<Plain, ScanSettings>) {
        visit("encoding", value.encoding);
        visit("format", value.format.format);
        visit("pattern", value.format.pattern);
        visit("year", value.format.year);
        visit("dateOrder", value.format.dateOrder);
        visit("timeZone", value.format.timeZone);
        visit("sourceClocks", value.format.sourceClocks);
        visit("field", value.field);
        visit("by", value.byField);
        visit("mask", value.shape.mask);
        visit("delimiters", value.shape.delimiters);
        visit("maskPatterns", value.shape.patterns);
    } else if constexpr (std::same_as<Plain, SourceClock>) {
        visit("files", value.files);
        visit("timeZone", value.timeZone);
        visit("offset", value.offset);
    } else if constexpr (std::same_as<Plain, Filters>) {
        visit("search", value.search);
        visit("focus", value.focus);
        visit("hiddenLevels", value.hiddenLevels);
        visit("hiddenSources", value.hiddenSources);
        visit("values", value.values);
        visit("range", value.range);
        visit("zooms", value.zooms);
        visit("only", value.only);
    } else if constexpr (std::same_as<Plain, SlotFilter>) {
        visit("pattern", Pattern{value.pattern});
        visit("slot", value.slot);
        visit("name", value.name);
        visit("value", value.value);
    } else if constexpr (std::same_as<Plain, AxisRange>) {
        visit("from", value.from);
        visit("until", value.until);
    } else if constexpr (std::same_as<Plain, ViewSettings>) {
        visit("name", value.view);
        visit("threshold", value.cluster.threshold);
        visit("match", value.cluster.match);
        visit("linkage", value.cluster.linkage);
        visit("maxClusters", value.cluster.maxClusters);
        visit("rareLimit", value.rareLimit);
        visit("rareListsTemplates", value.rareListsTemplates);
        visit("listsUnchanged", value.listsUnchanged);
        visit("measuredField", value.measuredField);
        visit("stackedField", value.stackedField);
        visit("orders", value.orders);
    } else if constexpr (std::same_as<Plain, RowOrder>) {
        visit("column", value.column);
        visit("direction", value.direction);
    } else {
        static_assert(std::same_as<Plain, Bookmark>);
        visit("source", value.mark.source);
        visit("line", value.mark.line);
        visit("text", value.mark.text);
        visit("digest", Hex{value.mark.digest});
        visit("note", value.note);
    }
}

using Levels = std::bitset<LevelCount>;
using Orders = std::map<const View *, RowOrder>;

template <typename Value>
concept List = std::same_as<Value, QStringList>
               || std::same_as<Value, std::vector<typename Value::value_type>>;
template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

QString nameOfLevel(std::size_t level)
{
    return level == 0 ? QStringLiteral("none") : toQString(levelName(static_cast<Level>(level)));
}

struct JsonWriter {
    static QJsonValue of(const QString &text) { return text; }
    static QJsonValue of(const std::string &text) { return toQString(text); }
    static QJsonValue of(const QByteArray &text) { return QString::fromUtf8(text); }
    static QJsonValue of(bool value) { return value; }
    static QJsonValue of(std::chrono::microseconds offset) { return spellClockOffset(offset); }
    static QJsonValue of(const View *view) { return view->name(); }
    static QJsonValue of(const Mute &mute) { return muteToJson(mute); }
    static QJsonValue of(const MuteListPointer &mutes) { return of(mutes ? *mutes : MuteList()); }
    static QJsonValue of(Pattern<const std::string> pattern) { return textToJson(pattern.text); }
    static QJsonValue of(Hex<const std::uint64_t> hex) { return QString::number(hex.number, 16); }

    static QJsonValue of(const Levels &levels)
    {
        QJsonArray names;
        for (std::size_t level = 0; level < LevelCount; ++level) {
            if (levels[level])
                names << nameOfLevel(level);
        }
        return names;
    }

    static QJsonValue of(const Orders &orders)
    {
        QJsonObject object;
        for (const auto &[view, order] : orders)
            object[view->name()] = of(order);
        return object;
    }

    template <typename Value>
    static QJsonValue of(const Value &value)
    {
        if constexpr (std::is_enum_v<Value>) {
            return settingName(value);
        } else if constexpr (std::integral<Value>) {
            return static_cast<qint64>(value);
        } else if constexpr (Optional<Value>) {
            return value ? of(*value) : QJsonValue();
        } else if constexpr (List<Value>) {
            QJsonArray array;
            for (const auto &item : value)
                array << of(item);
            return array;
        } else {
            // What is empty is left out, which keeps the file short enough to read.
            QJsonObject object;
            forEachMember(value, [&](const char *key, const auto &member) {
                const QJsonValue json = of(member);
                if (!json.isNull() && json != QString() && json != QJsonArray()
                    && json != QJsonObject())
                    object[QLatin1String(key)] = json;
            });
            return object;
        }
    }
};

/// Each function returns whether the JSON was of the right kind.
struct JsonReader {
    QString wrongKey;

    template <typename Value>
    static bool take(const std::optional<Value> &found, auto &value)
    {
        if (found)
            value = *found;
        return found.has_value();
    }

    static std::optional<const View *> viewNamed(const QString &name)
    {
        const std::vector<const View *> views = tabViews();
        const auto found = std::ranges::find(views, name, &View::name);
        return found == views.end() ? std::nullopt : std::optional(*found);
    }

    static bool read(const QJsonValue &json, const View *&view)
    {
        return take(viewNamed(json.toString()), view);
    }

    static bool read(const QJsonValue &json, Mute &mute) { return take(muteFromJson(json), mute); }

    static bool read(const QJsonValue &json, Pattern<std::string> pattern)
    {
        return take(textFromJson(json), pattern.text);
    }

    static bool read(const QJsonValue &json, Hex<std::uint64_t> hex)
    {
        bool isNumber = false;
        hex.number = json.toString().toULongLong(&isNumber, 16);
        return isNumber;
    }

    static bool read(const QJsonValue &json, std::chrono::microseconds &offset)
    {
        return parseClockOffset(json.toString())
            .map([&](auto parsed) { offset = parsed; })
            .has_value();
    }

    static bool read(const QJsonValue &json, Levels &levels)
    {
        for (std::size_t level = 0; level < LevelCount; ++level)
            levels[level] = json.toArray().contains(nameOfLevel(level));
        return json.isArray() && std::cmp_equal(levels.count(), json.toArray().size());
    }

    bool read(const QJsonValue &json, MuteListPointer &mutes)
    {
        MuteList list;
        const bool isList = read(json, list);
        mutes = list.empty() ? nullptr : std::make_shared<const MuteList>(std::move(list));
        return isList;
    }

    bool read(const QJsonValue &json, Orders &orders)
    {
        return json.isObject()
               && std::ranges::all_of(json.toObject().keys(), [&](const QString &name) {
                      const std::optional<const View *> view = viewNamed(name);
                      return view && read(json[name], orders[*view]);
                  });
    }

    template <typename Value>
    bool read(const QJsonValue &json, Value &value)
    {
        if constexpr (std::same_as<Value, QString>) {
            value = json.toString();
        } else if constexpr (std::same_as<Value, std::string>) {
            value = json.toString().toStdString();
        } else if constexpr (std::same_as<Value, QByteArray>) {
            value = json.toString().toUtf8();
        } else if constexpr (std::same_as<Value, bool>) {
            value = json.toBool();
            return json.isBool();
        } else if constexpr (std::is_enum_v<Value>) {
            return take(settingNamed<Value>(json.toString()), value);
        } else if constexpr (std::integral<Value>) {
            value = static_cast<Value>(json.toInteger());
            return json.isDouble() && std::in_range<Value>(json.toInteger());
        } else if constexpr (Optional<Value>) {
            return read(json, value.emplace());
        } else if constexpr (List<Value>) {
            const QJsonArray items = json.toArray();
            return json.isArray()
                   && std::all_of(items.begin(), items.end(), [&](const QJsonValue &item) {
                          return read(item, value.emplace_back());
                      });
        } else {
            forEachMember(value, [&](const char *key, auto &&member) {
                const QJsonValue given = json[QLatin1String(key)];
                if (!given.isUndefined() && !read(given, member) && wrongKey.isEmpty())
                    wrongKey = QLatin1String(key);
            });
            return json.isObject() && wrongKey.isEmpty();
        }
        return json.isString();
    }
};

/// Converts the paths of a tab, and the names of sources that start with them.
void convertPaths(SavedTab &tab, const std::function<QString(const QString &)> &convert)
{
    const auto convertAll = [&](QStringList &paths) {
        std::ranges::transform(paths, paths.begin(), convert);
    };
    convertAll(tab.baselinePaths);
    if (tab.origin.paths.isEmpty())
        return;
    convertAll(tab.origin.paths);
    convertAll(tab.query.filters.hiddenSources);
    for (Bookmark &bookmark : tab.bookmarks)
        bookmark.mark.source = convert(bookmark.mark.source);
}

Result<> checkValues(const SavedTab &tab)
{
    const Filters &filters = tab.query.filters;
    RETURN_IF_ERROR(Filter::compile({.where = filters.search}));
    RETURN_IF_ERROR(Filter::compile({.where = filters.focus}));
    const auto isSound = [](const AxisRange &range) {
        constexpr Position Farthest = Position{1} << 58;
        return -Farthest < range.from && range.from < range.until && range.until < Farthest;
    };
    const int threshold = tab.query.settings.cluster.threshold;
    const int origins = int{!tab.origin.paths.isEmpty()} + int{tab.origin.table.has_value()}
                        + int{!tab.origin.command.isEmpty()};
    if (threshold < 0 || threshold > MaxThreshold)
        return failure(Tr::tr("“%1” has a wrong value").arg(u"threshold"));
    if (!isSound(filters.range.value_or(AxisRange{0, 1}))
        || !std::ranges::all_of(filters.zooms, isSound))
        return failure(Tr::tr("“%1” has a wrong value").arg(u"range"));
    if (origins > 1)
        return failure(Tr::tr("it has more than one of paths, a command and a table"));
    return {};
}

} // namespace

QJsonObject tabToJson(const SavedTab &tab, const QDir &folder)
{
    SavedTab relative = tab;
    convertPaths(relative, [&](const QString &path) {
        return folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    });
    return JsonWriter::of(std::as_const(relative)).toObject();
}

Result<SavedTab> tabFromJson(const QJsonValue &json, const QDir &folder)
{
    SavedTab tab;
    if (JsonReader reader; !reader.read(json, tab))
        return failure(
            Tr::tr("“%1” has a wrong value")
                .arg(reader.wrongKey.isEmpty() ? u"tabs" : QStringView(reader.wrongKey)));
    RETURN_IF_ERROR(checkValues(tab));
    convertPaths(
        tab, [&](const QString &path) { return QDir::cleanPath(folder.absoluteFilePath(path)); });
    return tab;
}

} // namespace thresher
