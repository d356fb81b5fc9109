#pragma once

#include "chdb.h"
#include "clickhouse/schema/schema.h"
#include "mockserver.h"
#include "samplelog.h"

namespace thresher::test {

/// For tests on a current ClickHouse. It has no HTTP, so a mock passes requests on to it.
class ChdbFixture {
protected:
    /// Returns false if there is no such ClickHouse.
    bool start();

    /// Takes back the last profile, and makes an empty database the current one.
    void reset();

    /// Makes the tables that are designed for `log`.
    void create(const Log &log, const clickhouse::SchemaSettings &settings = {});
    void insert(const Lines &lines, const std::string &columns = "Body");

    /// Takes back the last profile, and sets `name = value, …` for the queries to come.
    void useProfile(const QString &profile);

    std::unique_ptr<Chdb> m_chdb;
    MockServer m_http{[this](const HttpRequest &request) { relay(request); }};
    int m_insertsUntilLostAnswer = 0;

private:
    void relay(const HttpRequest &request);

    QString m_profile;
};

Lines sorted(Lines lines);

/// Settings that read the service of serviceLines() as the field `app`.
ScanSettings withServices();

/// The column `settings` of a data-driven test, with each layout with and without services.
void addEachSchema();

} // namespace thresher::test

Q_DECLARE_METATYPE(thresher::clickhouse::SchemaSettings)
