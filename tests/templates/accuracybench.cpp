#include "accuracy.h"

#include <QCoreApplication>
#include <QDir>

#include <array>
#include <cstdio>

using namespace thresher;

namespace {

using Figures = std::array<double, 4>;

void printRow(const QString &name, const Figures &figures)
{
    std::printf("%-20s %12.3f %12.3f %12.3f %12.3f\n", qPrintable(name), figures[0], figures[1],
                figures[2], figures[3]);
}

void printMistakes(const char *kind, const test::Accuracy &accuracy)
{
    for (const std::string &mistake : accuracy.mistakes)
        std::printf("  %s: %s\n", kind, mistake.c_str());
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().sliced(1);
    const bool listsMistakes = arguments.removeAll("--mistakes") > 0;
    const QFileInfoList logs =
        arguments.size() == 1 ? QDir(arguments[0]).entryInfoList({"*.log"}) : QFileInfoList();
    if (logs.isEmpty()) {
        std::fputs("Usage: bench_accuracy [--mistakes] FOLDER\n"
                   "FOLDER holds pairs of NAME.log and NAME.labels.csv.\n",
                   stderr);
        return 2;
    }

    std::printf("%-20s %12s %12s %12s %12s\n", "", "template GA", "template FGA", "cluster GA",
                "cluster FGA");
    Figures means{};
    for (const QFileInfo &log : logs) {
        const Result<test::LogAccuracy> accuracy = test::measureAccuracy(log.filePath());
        if (!accuracy) {
            std::fprintf(stderr, "%s\n", qPrintable(accuracy.error().message));
            return 1;
        }
        const Figures figures{accuracy->templates.ofLines, accuracy->templates.ofGroups,
                              accuracy->clusters.ofLines, accuracy->clusters.ofGroups};
        printRow(log.completeBaseName(), figures);
        for (std::size_t column = 0; column < means.size(); ++column)
            means[column] += figures[column] / logs.size();
        if (listsMistakes) {
            printMistakes("template", accuracy->templates);
            printMistakes("cluster", accuracy->clusters);
        }
    }
    printRow("mean", means);
}
