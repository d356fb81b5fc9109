#include "accuracy.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QTemporaryDir>

using namespace thresher;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnlyExactGroups()
    {
        const std::vector<std::string> truth{"a", "a", "b", "b", "b", "c", "d", "e"};
        const std::vector<std::string> found{"1", "1", "2", "2", "3", "4", "4", "5"};
        const test::Accuracy accuracy = test::accuracyOf(found, truth);
        QCOMPARE(accuracy.ofLines, 3.0 / 8);
        QCOMPARE(accuracy.ofGroups, 2.0 * 2 / 10);
        QCOMPARE(accuracy.mistakes,
                 (std::vector<std::string>{"3 lines split: b\n    2 2\n    1 3",
                                           "2 lines merged: 4\n    1 c\n    1 d"}));
    }

    void measuresALabelledLog()
    {
        const QString log = write("app.log", "2026-03-01 10:00:00 INFO job 1 is done\n"
                                             "2026-03-01 10:00:01 INFO settings:\n  depth 3\n"
                                             "2026-03-01 10:00:02 INFO job 2 is done\n");
        write("app.labels.csv", "message,template\n,job\n,\"set, up\"\n,\"set, up\"\n,job\n");
        const test::LogAccuracy accuracy = test::must(test::measureAccuracy(log));
        QCOMPARE(accuracy.templates.ofLines, 1.0);
        QCOMPARE(accuracy.clusters.ofGroups, 1.0);

        write("app.labels.csv", "message,template\n,job\n,job\n");
        QVERIFY(test::measureAccuracy(log).error().message.contains("a row for each line"));
    }

private:
    QString write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QFile::WriteOnly) && file.write(bytes) > 0 ? file.fileName() : QString();
    }

    QTemporaryDir m_folder;
};

THRESHER_TEST(AccuracyTest)

#include "accuracytest.moc"
