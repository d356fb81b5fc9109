// Stores each log that is named on the command line in ClickHouse, as raw lines and in the
// generated schemas, and compares their sizes on disk. It fails unless every event comes back
// exactly.

#include "chdb.h"
#include "clickhouse/schema/schema.h"
#include "clickhouse/schema/tablesql.h"
#include "clickhouse/sql.h"
#include "log/eventreader.h"
#include "log/scanner.h"
#include "support/checks.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cmath>
#include <cstdio>

using namespace thresher;
using namespace thresher::clickhouse;
using test::Chdb;
using test::must;

namespace {

double bytesOnDisk(Chdb &chdb, const std::string &table)
{
    chdb.query("OPTIMIZE TABLE " + table + " FINAL");
    return chdb
        .query("SELECT sum(bytes_on_disk) FROM system.parts WHERE active AND "
               "database = currentDatabase() AND table = "
               + literal(table))
        .toDouble();
}

void createRawTable(Chdb &chdb, const std::string &table, const std::string &codec)
{
    chdb.query("CREATE TABLE " + table + " (Body String CODEC(" + codec
               + ")) ENGINE = MergeTree ORDER BY tuple()");
}

void storeRaw(Chdb &chdb, const Log &log)
{
    std::string sql = "INSERT INTO raw VALUES ";
    must(forEachEvent(log, EventSet::range(0, log.events.size()),
                      [&](EventNumber, const EventView &event) -> Result<> {
                          sql += '(' + literal(event.raw()) + ") ";
                          return {};
                      }));
    createRawTable(chdb, "raw", "Default");
    chdb.query(sql);
    createRawTable(chdb, "raw_zstd", Codec);
    chdb.query("INSERT INTO raw_zstd SELECT Body FROM raw SETTINGS max_threads = 1");
}

void storeInSchema(Chdb &chdb, const Log &log, const SchemaSettings &settings)
{
    for (const std::string &statement : must(designSchema(log, settings)).statements)
        chdb.query(statement);
    const std::string name = settings.name.toStdString();
    chdb.query("INSERT INTO " + name + "_ingest SELECT Body FROM raw SETTINGS max_threads = 1");
    if (chdb.sortedStrings("SELECT Body FROM " + name)
        != chdb.sortedStrings("SELECT Body FROM raw"))
        throw std::runtime_error("The lines did not come back exactly.");
}

/// Raw over typed, raw with the same codec over typed, and raw over the map layout.
using Ratios = std::array<double, 3>;

Ratios measure(Chdb &chdb, const QString &path)
{
    const LogPointer log = must(scanPaths({path}, {}));
    chdb.useEmptyDatabase();
    storeRaw(chdb, *log);
    storeInSchema(chdb, *log, {.name = QStringLiteral("typed")});
    storeInSchema(chdb, *log, {.name = QStringLiteral("one"), .layout = Layout::Map});

    const double raw = bytesOnDisk(chdb, "raw");
    const double typed = bytesOnDisk(chdb, "typed_lines");
    const Ratios ratios = {raw / typed, bytesOnDisk(chdb, "raw_zstd") / typed,
                           raw / bytesOnDisk(chdb, "one_map")};
    const double unmatched = chdb.query("SELECT 100 * avg(Template = 0) FROM typed").toDouble();
    std::printf("%-24s %10.0f %10.0f %8.2f%% %7.2f %11.2f %7.2f\n",
                qPrintable(QFileInfo(path).fileName()), raw, typed, unmatched, ratios[0], ratios[1],
                ratios[2]);
    return ratios;
}

void compare(const QStringList &paths)
{
    Chdb chdb;
    std::printf("%-24s %10s %10s %9s %7s %11s %7s\n", "log", "raw bytes", "typed", "unmatched",
                "ratio", "equal codec", "map");
    Ratios means = {1, 1, 1};
    for (const QString &path : paths) {
        const Ratios ratios = measure(chdb, path);
        for (std::size_t i = 0; i < means.size(); ++i)
            means[i] *= std::pow(ratios[i], 1.0 / static_cast<double>(paths.size()));
    }
    std::printf("%-56s %7.2f %11.2f %7.2f\n", "geometric mean", means[0], means[1], means[2]);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (argc < 2 || !Chdb::isAvailable()) {
        std::fprintf(stderr, "Usage: packaging/clickhouse-test --exec %s LOG...\n", argv[0]);
        return 2;
    }
    try {
        compare(QCoreApplication::arguments().mid(1));
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
