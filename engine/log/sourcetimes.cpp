#include "log/sourcetimes.h"

#include "input/folder.h"
#include "input/spool.h"

namespace thresher {

Result<std::string> sampleOf(const ByteSource &bytes, const Progress &progress)
{
    std::string sample(FormatSampleSize, '\0');
    for (std::size_t size = 0;;) {
        const bool mayDeliverMore = bytes.isOpenPipe();
        ASSIGN_OR_RETURN(const std::size_t count,
                         bytes.readAt(size, std::span(sample).subspan(size)));
        size += count;
        if (size == sample.size() || !mayDeliverMore)
            return sample.substr(0, size);
        RETURN_IF_ERROR(progress.report({}));
    }
}

Result<> SourceTimes::add(Input &input, bool isOnlySource, const FormatSettings &settings,
                          const Progress &progress)
{
    m_entries.push_back({.isPipe = input.bytes->isOpenPipe()});
    if (input.bytes->canReadAgain())
        return {};
    if (isOnlySource) {
        ASSIGN_OR_RETURN(const std::string sample, sampleOf(*input.bytes, progress));
        ASSIGN_OR_RETURN(const auto format,
                         inferFormat(sample, input.modified, settings.forSource(input.name)));
        if (!format->timeGuess().isProvisional)
            return {};
    }
    input.bytes = spooled(input.bytes);
    return {};
}

void SourceTimes::learn(const ScanTotals &totals, std::vector<Input> &inputs)
{
    const qint64 elapsed = m_sinceRefresh.restart();
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        Entry &entry = m_entries[index];
        const ScanTotals::SourceEntry &source = totals.sources[index];
        entry.evidence = source.times;
        entry.used.clear();
        for (const LayoutStretch &stretch : source.stretches) {
            if (source.eventsRead > 0)
                entry.used.push_back(stretch.format->timeGuess().dating);
        }

        Input &input = inputs[index];
        if (entry.isPipe) {
            input.modified = input.modified.addMSecs(elapsed);
        } else if (!input.path.isEmpty() && !input.bytes->wasReplaced()) {
            if (const auto status = platform::statusOf(input.path))
                input.modified = status->modified;
        }
    }
}

void SourceTimes::setCompanion(DatePool dates)
{
    m_companion = std::move(dates);
    // Its days may show another year.
    for (Entry &entry : m_entries)
        entry.guess.reset();
}

bool SourceTimes::guess(const std::vector<Input> &inputs, const FormatSettings &settings)
{
    DatePool all = dates(inputs);
    all.add(m_companion.dates, m_companion.modified);
    all.days.insert(m_companion.days.begin(), m_companion.days.end());
    std::map<QString, DatePool> sets;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        sets[rotatedSetOf(inputs[index].name)].add(m_entries[index].evidence.datesInOpenOrder().all,
                                                   inputs[index].modified);
    }

    bool hasChanged = false;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        Entry &entry = m_entries[index];
        if (entry.used.empty())
            continue;
        // What a pipe has delivered so far may be the start of an old log, so its year stays open.
        const Dating *earlier = entry.guess && !entry.isPipe ? &entry.guess->dating : nullptr;
        entry.guess = guessTimes(entry.evidence, inputs[index].modified,
                                 settings.forSource(inputs[index].name),
                                 {&sets[rotatedSetOf(inputs[index].name)], &all, earlier});
        if (std::ranges::count(entry.used, entry.guess->dating) == std::ssize(entry.used))
            continue;
        if (inputs[index].bytes->canReadAgain())
            hasChanged = true;
        else
            entry.guess.reset();
    }
    return hasChanged;
}

void SourceTimes::applyTo(ScanTotals &totals) const
{
    for (std::size_t index = 0; index < m_entries.size(); ++index)
        totals.sources[index].timeGuess = m_entries[index].guess;
}

DatePool SourceTimes::dates(const std::vector<Input> &inputs) const
{
    DatePool pool;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const TimeEvidence &evidence = m_entries[index].evidence;
        pool.add(evidence.datesInOpenOrder().all, inputs[index].modified);
        pool.days.insert(evidence.days.begin(), evidence.days.end());
    }
    return pool;
}

} // namespace thresher
