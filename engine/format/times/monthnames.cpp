#include "format/times/monthnames.h"

#include "core/text.h"

#include <QHash>
#include <QLocale>

#include <array>

namespace thresher::parsing {

namespace {

/// Systems cut these languages' names to any length. They also win where two languages give one
/// word different meanings: `lip` is July in Polish, and June in Croatian.
constexpr std::array WidespreadLanguages = {
    QLocale::German,    QLocale::French,  QLocale::Spanish, QLocale::Portuguese, QLocale::Italian,
    QLocale::Dutch,     QLocale::Russian, QLocale::Polish,  QLocale::Turkish,    QLocale::Swedish,
    QLocale::Ukrainian, QLocale::Czech,   QLocale::Greek,   QLocale::Hungarian,  QLocale::Finnish};

constexpr qsizetype ShortestMonthName = 3;

using MonthTable = QHash<QString, int>;

void addLanguage(MonthTable &table, QLocale::Language language, bool withBeginnings)
{
    const QLocale locale(language);
    MonthTable own; // 0 for what is ambiguous, as `jui` is in French.
    for (int month = 1; month <= 12; ++month) {
        for (const auto format : {QLocale::ShortFormat, QLocale::LongFormat}) {
            for (const QString &name :
                 {locale.monthName(month, format), locale.standaloneMonthName(month, format)}) {
                const QString word = name.toCaseFolded().remove(u'.');
                for (qsizetype size = withBeginnings ? ShortestMonthName : word.size();
                     size <= word.size(); ++size)
                    own[word.first(size)] = own.value(word.first(size), month) == month ? month : 0;
            }
        }
    }
    for (auto entry = own.cbegin(); entry != own.cend(); ++entry) {
        if (!table.contains(entry.key()))
            table.insert(entry.key(), entry.value());
    }
}

MonthTable allMonthNames()
{
    MonthTable table{{"mrz", 3}}; // Windows' German.
    for (const QLocale::Language language : WidespreadLanguages)
        addLanguage(table, language, true);
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language) {
        if (const auto known = static_cast<QLocale::Language>(language);
            QLocale(known).language() == known)
            addLanguage(table, known, false);
    }
    return table;
}

} // namespace

int monthOfForeignName(std::string_view word)
{
    static const MonthTable table = allMonthNames();
    return table.value(toQString(word).toCaseFolded());
}

} // namespace thresher::parsing
