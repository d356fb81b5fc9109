#include "session/preferences.h"
#include "support/checks.h"
#include "support/fixtures.h"

#include <QTemporaryDir>

using namespace thresher;
using namespace thresher::test;

namespace {

Preferences unusualPreferences()
{
    return {.geometry = "\x01\xD9",
            .eventsSplitter = QByteArray("\0\1", 2),
            .inspectorSplitter = QByteArray("\0\2", 2),
            .showsCharts = false,
            .showsInspector = false,
            .theme = ThemeChoice::Dark,
            .wrapsLines = true,
            .showsFields = true,
            .zoom = 2,
            .recentPaths = {"/var/log/app.log"},
            .cluster = {650, Match::TermSet, Linkage::Connected, 500},
            .shape = {Mask::Numbers, " ,", {"user (\\w+)", "a{1,2}"}},
            .rareLimit = 9};
}

} // namespace

class PreferencesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path() const { return m_folder.filePath(QTest::currentTestFunction()); }

private slots:
    void readsVersion1()
    {
        writeFile(path(), readFile(projectPath("tests/ui/session/data/window-1.ini")));
        QVERIFY(must(loadPreferences(path())) == unusualPreferences());
    }

    void keepsTheFilePrivate()
    {
        writeFile(path(), "");
        for (const QString &file : {path(), path() + ".d/window.ini"}) {
            must(savePreferences(file, unusualPreferences()));
            QVERIFY(!(QFile::permissions(file) & (QFile::ReadGroup | QFile::ReadOther)));
        }
    }

    void readsWhatItWrote()
    {
        QVERIFY(must(loadPreferences(path())) == Preferences());
        for (const Preferences &preferences : {unusualPreferences(), Preferences()}) {
            must(savePreferences(path(), preferences));
            QVERIFY(must(loadPreferences(path())) == preferences);
        }
    }

    void replacesOnlyDamagedValues()
    {
        writeFile(path(), "version=1\n\xFF[[\n[grouping]\nthreshold=5000\nmatch=none\nrareLimit=7\n"
                          "maxClusters=-1\nmaskPatterns=(\n[window]\nshowsCharts=\ntheme=3\n");
        QVERIFY(must(loadPreferences(path())) == Preferences{.rareLimit = 7});
        must(savePreferences(path(), unusualPreferences()));
        QVERIFY(must(loadPreferences(path())) == unusualPreferences());
    }

    void leavesALaterVersionAlone()
    {
        writeFile(path(), "version=2\n");
        QVERIFY(loadPreferences(path()).error().message.contains(path()));
        QVERIFY(!savePreferences(path(), {}));
        QCOMPARE(readFile(path()), "version=2\n");
    }

    void keepsTheLatestPathsOnce()
    {
        Preferences preferences;
        for (int number = 0; number < 30; ++number)
            preferences.addRecentPath(QStringLiteral("/logs/%1").arg(number));
        preferences.addRecentPath("/logs/./28");
        QCOMPARE(preferences.recentPaths.size(), Preferences::MaxRecentPaths);
        QCOMPARE(preferences.recentPaths.mid(0, 3),
                 (QStringList{"/logs/28", "/logs/29", "/logs/27"}));
    }
};

QTEST_GUILESS_MAIN(PreferencesTest)
#include "preferencestest.moc"
