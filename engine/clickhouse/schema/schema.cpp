#include "clickhouse/schema/schema.h"

#include "clickhouse/schema/loadmarks.h"
#include "clickhouse/schema/services.h"
#include "clickhouse/schema/tablesql.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

#include <set>

namespace thresher::clickhouse {

namespace {

constexpr std::size_t MostServices = 100;
constexpr std::size_t LongestService = 256;
constexpr std::size_t LongestTableSuffix = 40;

/// Leaves room below ClickHouse's default limits of 256 KiB and 50,000 elements in a statement.
constexpr std::size_t SqlBudget = std::size_t{200} << 10;

/// Gives each service a plain table name that no other table or view has.
class TableNames {
public:
    explicit TableNames(const std::string &prefix)
        : m_prefix(prefix + '_')
    {
    }

    std::string claim(std::string_view service)
    {
        std::string plain;
        for (const char c : service.substr(0, LongestTableSuffix))
            plain += isAsciiWordCharacter(c) ? toAsciiLower(c) : '_';
        if (plain.empty())
            plain = "lines";
        std::string name = plain;
        for (int n = 2; isTaken(name); ++n)
            name = absl::StrCat(plain, "_", n);
        m_taken.insert(name);
        return m_prefix + name;
    }

private:
    bool isTaken(const std::string &name) const
    {
        return name.ends_with("_mv") || name.ends_with("_all") || name.ends_with("_ingest")
               || m_taken.contains(name);
    }

    std::string m_prefix;
    std::set<std::string> m_taken = {"all", "ingest", "map", "other"};
};

Result<std::vector<Service>> designServices(std::span<const ServiceSample> samples,
                                            const SchemaSettings &settings,
                                            const Progress &progress)
{
    samples = samples.first(std::min(samples.size(), MostServices));
    // One statement has the templates of every service under Layout::Map.
    const std::size_t budget = SqlBudget / (settings.layout == Layout::Map ? samples.size() : 1);
    TableNames names(settings.name.toStdString());
    std::vector<Service> services;
    for (const ServiceSample &sample : samples) {
        if (sample.name.size() > LongestService)
            continue;
        ASSIGN_OR_RETURN(TableDesign design, designTable(sample.lines, budget, progress));
        services.push_back({sample.name, names.claim(sample.name), std::move(design)});
    }
    return services;
}

class SchemaWriter {
public:
    SchemaWriter(const SchemaSettings &settings, std::span<const Service> services)
        : m_settings(settings)
        , m_services(services)
        , m_name(settings.name.toStdString())
        , m_ingest(m_name + "_ingest")
    {
    }

    std::vector<std::string> write() &&
    {
        createTable("Insert lines here. It keeps none: the views below store each in one table.",
                    m_ingest, ingestTable(hasServices()));
        if (m_settings.layout == Layout::Map)
            writeMapTable();
        else
            writeTypedTables();
        create("Every line.", "VIEW", m_name, "AS\n" + absl::StrJoin(m_selects, "\nUNION ALL\n"));
        distribute(m_name);
        return std::move(m_statements);
    }

private:
    bool hasServices() const { return !m_settings.byField.isEmpty(); }

    void create(const std::string &comment, const char *kind, const std::string &name,
                const std::string &definition)
    {
        const std::string onCluster =
            m_settings.cluster.isEmpty() ? "" : " ON CLUSTER " + identifier(m_settings.cluster);
        m_statements.push_back(absl::Substitute("-- $0\nCREATE $1 $2$3 $4", comment, kind,
                                                identifier(name), onCluster, definition));
    }

    void createTable(const std::string &comment, const std::string &name,
                     const std::string &definition)
    {
        create(comment, "TABLE", name, definition);
        distribute(name);
    }

    /// A line always goes to the same shard, which can then tell that a batch is sent again.
    void distribute(const std::string &name)
    {
        if (m_settings.cluster.isEmpty())
            return;
        create("The same on every shard.", "TABLE", name + "_all",
               absl::Substitute("AS $0\nENGINE = Distributed($1, currentDatabase(), $2$3)",
                                identifier(name), literal(m_settings.cluster.toStdString()),
                                literal(name), name == m_ingest ? ", cityHash64(Body)" : ""));
    }

    void feed(const std::string &comment, const std::string &view, const std::string &table,
              const std::string &query)
    {
        create(comment, "MATERIALIZED VIEW", view + "_mv",
               "TO " + identifier(table) + " AS\n" + query);
    }

    void feed(const Service &service, const std::string &table, const std::string &query)
    {
        feed("A line that matches no template, or does not print back the same, stays whole in "
             "Unmatched.",
             service.table, table, query);
    }

    void feedOtherServices(const std::string &table)
    {
        std::vector<std::string> known = {"0"};
        for (const Service &service : m_services)
            known.push_back(isOf(service));
        const std::string isOther = "NOT (" + absl::StrJoin(known, " OR ") + ')';
        const std::string name = m_name + "_other";
        feed("The lines of other services stay whole.", name, table,
             otherQuery(absl::Substitute("$0\nWHERE $1 AND $2", identifier(m_ingest), isOther,
                                         isUnstored(m_ingest, table, isOther))));
    }

    static std::string isOf(const Service &service) { return "Service = " + literal(service.name); }

    /// Gives the SQL after FROM for the service's lines that `table` lacks. ClickHouse plans a view
    /// anew for each insert into its source, which takes long with many templates. So each service
    /// gets a source of its own, and an insert pays only for the services that it has lines of.
    std::string route(const Service &service, const std::string &table, const std::string &ofView)
    {
        const std::string source = hasServices() ? service.table + "_ingest" : m_ingest;
        if (hasServices()) {
            create("The lines of one service pass through here.", "TABLE", source,
                   serviceIngestTable());
            feed("Picks out those lines.", source, source,
                 absl::Substitute("SELECT Body, $0 FROM $1 WHERE $2", loadColumns(),
                                  identifier(m_ingest), isOf(service)));
        }
        return identifier(source) + "\nWHERE " + isUnstored(source, table, ofView);
    }

    void show(const std::string &service, const std::string &time, const std::string &table)
    {
        m_selects.push_back(
            absl::Substitute("SELECT $0Template, $1 AS Time, Body FROM $2",
                             hasServices() ? "toString(" + service + ") AS Service, " : "", time,
                             identifier(table)));
    }

    void writeTypedTables()
    {
        for (const Service &service : m_services) {
            createTable(absl::StrCat("Templates: ", service.design.templates.size(),
                                     ". Template 0 is for the lines in Unmatched."),
                        service.table, typedTable(service.design));
            const std::string source = route(service, service.table, {});
            feed(service, service.table, typedQuery(service.design, source));
            show(literal(service.name), commonTime(service.design), service.table);
        }
        if (!hasServices())
            return;
        const std::string other = m_name + "_other";
        createTable("Services without a table of their own.", other, otherTable());
        feedOtherServices(other);
        show("Service", commonTime({}), other);
    }

    void writeMapTable()
    {
        const std::string table = m_name + "_map";
        createTable("Template 0 is for the lines in Unmatched.", table, mapTable(m_services));
        for (const Service &service : m_services) {
            const std::string source = route(service, table, isOf(service));
            feed(service, table, mapQuery(service, source));
        }
        if (hasServices())
            feedOtherServices(table);
        show("Service", "toDateTime64(Time, 6, 'UTC')", table);
    }

    const SchemaSettings &m_settings;
    std::span<const Service> m_services;
    std::string m_name;
    std::string m_ingest;
    std::vector<std::string> m_statements;
    std::vector<std::string> m_selects;
};

} // namespace

std::string Schema::script() const
{
    return absl::StrJoin(statements, ";\n\n") + ";\n";
}

QString Schema::warning() const
{
    if (timesMissed == 0)
        return {};
    return Tr::tr("%n sampled event(s) spell their time in a way that the SQL does not read. Such "
                  "lines are stored with a Time in 1970.",
                  nullptr, static_cast<int>(timesMissed));
}

Result<Schema> designSchema(const Log &log, const SchemaSettings &settings,
                            const Progress &progress)
{
    static const QRegularExpression plainName(QStringLiteral(R"(\A[A-Za-z_]\w{0,63}\z)"));
    if (!plainName.match(settings.name).hasMatch()) {
        return usageError(Tr::tr("The schema's name must start with a letter, and have at most 64 "
                                 "letters, digits and underscores."));
    }
    ASSIGN_OR_RETURN(const std::vector<ServiceSample> samples,
                     sampleServices(log, settings.byField, progress));
    if (samples.empty())
        return failure(Tr::tr("There are no events to design a schema from."));
    ASSIGN_OR_RETURN(const std::vector<Service> services,
                     designServices(samples, settings, progress));

    Schema schema{SchemaWriter(settings, services).write(), services.size()};
    for (const ServiceSample &sample : samples)
        schema.sampledEvents += sample.lines.size();
    for (const Service &service : services) {
        schema.timesMissed += service.design.timesMissed;
        schema.templates += service.design.templates.size();
        for (const LineTemplate &line : service.design.templates)
            schema.coveredEvents += line.sampled;
    }
    return schema;
}

} // namespace thresher::clickhouse
