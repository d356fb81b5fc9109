#pragma once

#include "clickhouse/load/load.h"
#include "log/log.h"

#include <QStringList>

namespace thresher::test {

using Lines = std::vector<std::string>;

/// Seeded lines of a few services, with values of every type. Each has a later time than the last.
Lines serviceLines(int count);

/// Texts that are hard to quote, to mask and to type. Each is one line of UTF-8.
Lines awkwardLines();

LogPointer logOf(const Lines &lines, const ScanSettings &settings = {});

/// Loads the text of `log`, which is read again with its settings.
clickhouse::LoadOutcome load(const Log &log, clickhouse::LoadSettings settings,
                             const Progress &progress = {});

/// The settings that make each whole line a message.
ScanSettings wholeLines(const ShapeSettings &shape = {});

/// Each cluster's count, pattern and sample, in the order of their labels.
QStringList describeClusters(const CensusPointer &census);

/// Texts that have few forms, in each of which only numbers or one word decide the outcome.
Lines linesOfMixedOutcomes();

/// Each shape's count, level, outcome, text and sample, in order.
QStringList describeShapes(const CensusPointer &census);

/// Texts of several lines, which mask patterns must treat as they do in a file.
Lines multilineTexts();

/// The census that a scan takes of events with these texts.
CensusPointer censusOfTexts(const Lines &texts, const ShapeSettings &shape);

/// An INSERT of `lines` into the columns `Time`, one second apart, and `Body`.
std::string insertTimed(const std::string &table, const Lines &lines, std::size_t first = 0,
                        std::size_t step = 1);

} // namespace thresher::test
