#include "clickhouse/mining/udf.h"

#include "clickhouse/mining/mining.h"
#include "core/text.h"
#include "core/tr.h"
#include "shape/wildcard.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace thresher::clickhouse {

namespace {

Result<std::vector<std::string>> linesOf(std::string_view row)
{
    // ClickHouse passes on bytes that are not UTF-8, which a JSON parser refuses.
    const QJsonValue values = QJsonDocument::fromJson(toQString(row).toUtf8())[u"values"];
    if (!values.isArray()) {
        return failure(Tr::tr("Each row must be a JSON object with an array named “values”. Check "
                              "the function's format and the name of its argument."));
    }
    std::vector<std::string> lines;
    for (const QJsonValue value : values.toArray()) {
        if (const QString line = value.toVariant().toString(); !line.trimmed().isEmpty())
            lines.push_back(line.toStdString());
    }
    return lines;
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString describe(const Group &group, std::size_t lines)
{
    const double share = static_cast<double>(group.tally.count) / static_cast<double>(lines);
    return QString::fromUtf8(compact({{"template", toQString(spellWildcards(group.pattern))},
                                      {"count", static_cast<qint64>(group.tally.count)},
                                      {"coverage", std::round(share * 10'000) / 100}}));
}

Result<> answer(std::string_view row, ByteSink &answers)
{
    if (row.find_first_not_of(" \t\r") == std::string_view::npos)
        return {};
    ASSIGN_OR_RETURN(const std::vector<std::string> lines, linesOf(row));
    ASSIGN_OR_RETURN(const MinedLines mined, mineLines(lines));
    QJsonArray result;
    for (const GroupIndex group : groupsBySize(*mined.grouping))
        result.append(describe(mined.grouping->group(group), lines.size()));
    return answers.write(compact({{"result", result}}).toStdString() + '\n');
}

} // namespace

Result<> serveUdf(ByteStream &rows, ByteSink &answers)
{
    std::vector<char> buffer(std::size_t{64} << 10);
    std::string row;
    for (;;) {
        ASSIGN_OR_RETURN(const std::size_t size, rows.read(buffer));
        if (size == 0)
            return answer(row, answers);
        std::string_view unread(buffer.data(), size);
        for (std::size_t end = unread.find('\n'); end != unread.npos; end = unread.find('\n')) {
            RETURN_IF_ERROR(answer(row.append(unread.substr(0, end)), answers));
            row.clear();
            unread.remove_prefix(end + 1);
        }
        row += unread;
    }
}

} // namespace thresher::clickhouse
