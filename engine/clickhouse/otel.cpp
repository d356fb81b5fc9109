#include "clickhouse/otel.h"

namespace thresher::clickhouse::otel {

bool isLogTable(const Columns &columns)
{
    return columns.value(Time).name.startsWith(u"DateTime") && columns.contains(LevelText)
           && columns.value(LevelNumber).name.contains(u"Int")
           && columns.contains(QStringLiteral("Body"));
}

bool isHelperColumn(const QString &column)
{
    return column == u"TimestampTime" || column == u"TimestampDate"
           || column.startsWith(u"__otel_materialized_")
           || std::ranges::any_of(Attributes, [&](QLatin1StringView attributes) {
                  return column == attributes + QLatin1StringView("Keys");
              });
}

} // namespace thresher::clickhouse::otel
