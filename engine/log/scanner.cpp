#include "log/scanner.h"

#include "core/logging.h"
#include "input/shrinkwatch.h"
#include "input/spool.h"
#include "log/inputwatch.h"
#include "log/notices.h"
#include "log/scanreporter.h"
#include "log/scanworker.h"
#include "log/sourcetimes.h"

#include <QElapsedTimer>

#include <atomic>
#include <map>

namespace thresher {

namespace {

using ShrinkWatches = std::map<SourcePointer, ShrinkWatch>;

Access accessFor(const ScanSettings &settings)
{
    return settings.keep == Keep::Events ? Access::Random : Access::Sequential;
}

/// Unique in the process, so that logs of different scanners are never taken for one another.
std::uint64_t nextGeneration()
{
    static std::atomic<std::uint64_t> latest;
    return ++latest;
}

Result<OpenedInputs> openPrepared(const QStringList &paths, ScanSettings &settings,
                                  const Progress &progress, const ScanPreparation &prepare)
{
    ASSIGN_OR_RETURN(OpenedInputs opened, openInputs(paths, accessFor(settings), progress));
    if (prepare)
        RETURN_IF_ERROR(prepare(opened.inputs, settings));
    return opened;
}

Result<Scanner> openScanner(const QStringList &paths, ScanSettings settings,
                            const Progress &progress, const ScanPreparation &prepare)
{
    ASSIGN_OR_RETURN(OpenedInputs opened, openPrepared(paths, settings, progress, prepare));
    return Scanner(std::move(opened), std::move(settings));
}

} // namespace

class Scanner::Private {
public:
    Private(OpenedInputs opened, ScanSettings settings, Pipes pipes)
        : m_opened(std::move(opened))
        , m_settings(std::move(settings))
        , m_pipes(pipes)
    {
    }

    const std::vector<Input> &inputs() const { return m_opened.inputs; }

    OpenedInputs opened() const
    {
        OpenedInputs now = m_opened;
        now.notices += m_failures;
        now.leftOut.unreadable += m_failures;
        now.isWhole = now.isWhole && m_failures.isEmpty();
        return now;
    }

    /// What a failed input gave may be wrong, and cannot be taken out of the counts, so the others
    /// are read again.
    Result<LogPointer> scan(const Progress &progress, const Interim &interim)
    {
        ShrinkWatches &watches = m_shrinkWatches;
        watches.clear();
        for (Input &input : m_opened.inputs) {
            if (m_opened.inputs.size() > 1 && !input.bytes->canReadAgain())
                input.bytes = spooled(input.bytes);
            watches.emplace(input.bytes, input.bytes);
        }
        while (true) {
            Result<LogPointer> log = scanOnce(watches, progress, interim);
            if (log || !blamesInput(log.error()))
                return log;
            RETURN_IF_ERROR(dropUnreadableInputs(log.error(), watches, progress));
            if (m_opened.inputs.empty())
                return failure(combined(m_failures));
        }
    }

    bool shareDatesWith(DatePool other)
    {
        m_times.setCompanion(std::move(other));
        return m_times.guess(m_decoded, m_settings.format);
    }

    Result<LogPointer> scanAgain(const Progress &progress)
    {
        forgetCounts();
        return advanceWatching(m_shrinkWatches, progress, {});
    }

    Result<Update> update(const Progress &progress)
    {
        const auto trial = [&](const Input &input) {
            return tryAlone(input, {{input.bytes, ShrinkWatch(input.bytes)}}, progress);
        };
        const bool wasSound = std::exchange(m_isSound, false);
        if (!wasSound)
            m_decoded.clear();
        ASSIGN_OR_RETURN(InputWatch::Changes changes,
                         m_watch.check(m_decoded, m_opened, trial, progress));
        m_isSound = wasSound;

        const auto isLast = [&](SourceId source) { return m_lastSource == source; };
        if (changes.areInputsOthers || !std::ranges::all_of(changes.written, isLast))
            m_generation = nextGeneration();
        const bool mustRestart = !wasSound || changes.wasAnyRewritten;
        // A pipe may break off with no further byte, as when its command fails.
        const Notices damage = damageOf(m_opened.inputs);
        const bool hasChanged = std::exchange(m_knownDamage, damage) != damage
                                || changes.areInputsOthers || !changes.written.empty();
        Update update{.notices = std::move(changes.notices), .hasRestarted = mustRestart};
        if (mustRestart)
            RETURN_IF_ERROR(restart());
        if (mustRestart || hasChanged) {
            ASSIGN_OR_RETURN(const std::shared_ptr<Log> log, advance(progress, {}));
            log->notices += m_watch.openLines(m_opened.inputs);
            update.log = log;
        }
        return update;
    }

private:
    Result<LogPointer> scanOnce(const ShrinkWatches &watches, const Progress &progress,
                                const Interim &interim)
    {
        RETURN_IF_ERROR(restart());
        return advanceWatching(watches, progress, interim);
    }

    Result<LogPointer> advanceWatching(const ShrinkWatches &watches, const Progress &progress,
                                       const Interim &interim)
    {
        ASSIGN_OR_RETURN(LogPointer log, advance(progress, interim));
        for (m_suspect = 0; m_suspect < m_opened.inputs.size(); ++m_suspect)
            RETURN_IF_ERROR(watches.at(m_opened.inputs[m_suspect].bytes).check());
        return log;
    }

    bool blamesInput(const Error &error) const
    {
        return error.kind == Error::Kind::Failed && m_suspect < m_opened.inputs.size();
    }

    /// Each input after the one that failed is tried alone, so that many failures cost no more
    /// than one. Only files are tried, as that would use up a pipe.
    Result<> dropUnreadableInputs(const Error &first, const ShrinkWatches &watches,
                                  const Progress &progress)
    {
        std::vector<Input> readable(m_opened.inputs.begin(), m_opened.inputs.begin() + m_suspect);
        noteFailure(m_opened.inputs[m_suspect], first);
        for (const Input &input : std::span(m_opened.inputs).subspan(m_suspect + 1)) {
            const Result<> tried = lastChangeOf(input.origin).isValid()
                                       ? tryAlone(input, watches, progress)
                                       : Result<>();
            if (tried)
                readable.push_back(input);
            else if (tried.error().kind == Error::Kind::Cancelled)
                return cancellation();
            else
                noteFailure(input, tried.error());
        }
        m_opened.inputs = std::move(readable);
        return {};
    }

    /// Fails if it is cancelled, or if `input` itself cannot be read to its end.
    Result<> tryAlone(const Input &input, const ShrinkWatches &watches,
                      const Progress &progress) const
    {
        Private alone({.inputs = {input}}, m_settings, m_pipes);
        const Result<LogPointer> log = alone.scanOnce(watches, progress, {});
        if (!log && (log.error().kind == Error::Kind::Cancelled || alone.blamesInput(log.error())))
            return tl::unexpected(log.error());
        return {};
    }

    void noteFailure(const Input &input, Notice notice)
    {
        qCDebug(lcScan) << "Leaving out" << input.name
                        << "and reading the others again:" << notice.message;
        if (notice.source.isEmpty())
            notice.source = input.name;
        m_failures.append(std::move(notice));
    }

    Result<> restart()
    {
        m_suspect = m_opened.inputs.size();
        m_isSound = false;
        ASSIGN_OR_RETURN(m_filter, Filter::compile(m_settings.filter, m_settings.format));
        ASSIGN_OR_RETURN(m_masker, Masker::create(m_settings.shape));
        m_skims = m_settings.skims && m_filter.needsText() && m_filter.fieldNames().isEmpty()
                  && std::ranges::all_of(m_opened.inputs, [](const Input &input) {
                         return input.bytes->canReadAgain();
                     });
        m_decoded.clear();
        m_times.forgetSources();
        m_ids = {};
        m_settled = {};
        m_generation = nextGeneration();
        return {};
    }

    /// The shapes keep their ids.
    void forgetCounts()
    {
        m_settled = {};
        m_settled.sources.resize(m_decoded.size());
        m_times.applyTo(m_settled);
        m_generation = nextGeneration();
    }

    Result<> decodeInputs(const Progress &progress)
    {
        for (std::size_t index = 0; index < m_opened.inputs.size(); ++index) {
            if (index == m_decoded.size()) {
                m_suspect = index;
                ASSIGN_OR_RETURN(Input input, decoded(m_opened.inputs[index], m_settings.encoding,
                                                      accessFor(m_settings)));
                RETURN_IF_ERROR(
                    m_times.add(input, m_opened.inputs.size() == 1, m_settings.format, progress));
                m_decoded.push_back(std::move(input));
            }
            m_decoded[index].name = m_opened.inputs[index].name;
        }
        m_settled.sources.resize(m_decoded.size());
        return {};
    }

    Result<std::shared_ptr<Log>> advance(const Progress &progress, const Interim &interim)
    {
        QElapsedTimer clock;
        clock.start();
        m_isSound = false;
        RETURN_IF_ERROR(decodeInputs(progress));
        std::function<void(const ScanTotals &)> publish;
        if (interim)
            publish = [&](const ScanTotals &totals) {
                interim(makeLog(totals.branch(), nextGeneration()));
            };
        ScanReporter reporter(m_decoded, progress, publish);

        ASSIGN_OR_RETURN(ScanTotals whole, countWithRightTimes(reporter));
        RETURN_IF_ERROR(checkFieldsExist(whole, m_settings));
        if (m_settings.keep == Keep::Events)
            RETURN_IF_ERROR(m_watch.start(m_decoded, whole));

        const std::vector<ScanTotals::SourceEntry> sources = whole.sources;
        std::shared_ptr<Log> log = makeLog(std::move(whole), m_generation);
        qCDebug(lcScan) << "Read" << log->eventsRead << "events of" << log->census->shapes.size()
                        << "shapes from" << m_decoded.size() << "sources in" << clock.elapsed()
                        << "ms";
        if (m_settings.keep == Keep::Events) {
            markSettledEvents(sources, *log);
            m_isSound = true;
        }
        return log;
    }

    Result<ScanTotals> countWithRightTimes(ScanReporter &reporter)
    {
        ASSIGN_OR_RETURN(ScanTotals whole, count(reporter));
        if (whole.hasSkimmed
            && !std::ranges::all_of(whole.sources, &ScanTotals::SourceEntry::allowsSkimming)) {
            qCDebug(lcScan) << "Reading again, as the blocks that were skimmed matter after all";
            m_skims = false;
            whole = {};
            forgetCounts();
            ASSIGN_OR_RETURN(whole, count(reporter));
        }
        m_times.learn(whole, m_decoded);
        for (std::size_t index = 0; index < m_decoded.size(); ++index)
            m_opened.inputs[index].modified = m_decoded[index].modified;
        if (m_times.guess(m_decoded, m_settings.format)) {
            qCDebug(lcScan)
                << "Reading again, as later dates changed what the times were taken for";
            whole = {};
            forgetCounts();
            ASSIGN_OR_RETURN(whole, count(reporter));
            m_times.learn(whole, m_decoded);
        }
        m_times.applyTo(m_settled);
        m_times.applyTo(whole);
        return whole;
    }

    /// What may still change is counted in a copy, and counted afresh by the next update.
    Result<ScanTotals> count(ScanReporter &reporter)
    {
        if (m_settings.keep == Keep::Events)
            RETURN_IF_ERROR(runPass(Extent::Settled, m_settled, reporter));
        ScanTotals whole = m_settled.branch();
        RETURN_IF_ERROR(runPass(Extent::All, whole, reporter));
        return whole;
    }

    Result<> runPass(Extent extent, ScanTotals &totals, ScanReporter &reporter)
    {
        BlockReader reader(m_decoded, totals, m_settings, extent, [&]() -> Result<bool> {
            RETURN_IF_ERROR(reporter.reportAgain());
            return m_pipes == Pipes::WaitForEnd;
        });
        const auto afterCommit = [&](const Block &block) {
            reader.noteCommitted();
            return reporter.blockCommitted(block, totals);
        };
        if (m_settings.tap)
            m_settings.tap->restart();
        const ScanPass pass{m_settings, m_decoded, m_filter,    *m_masker, reader,
                            m_ids,      totals,    afterCommit, m_skims};
        Result<> passed = runPipeline(m_settings.threads, [&] { return createScanWorker(pass); });
        m_suspect = reader.failedSource();
        return passed;
    }

    std::shared_ptr<Log> makeLog(ScanTotals totals, std::uint64_t generation) const
    {
        auto log = std::make_shared<Log>(logOf(std::move(totals), m_decoded, m_settings));
        log->generation = generation;
        const Notices damage = damageOf(m_opened.inputs);
        log->notices = m_opened.notices + m_failures + damage + log->notices;
        log->leftOut = {m_opened.leftOut.unreadable + m_failures, m_opened.leftOut.passedOver};
        log->isWhole = m_opened.isWhole && m_failures.isEmpty() && damage.isEmpty();
        log->dates = m_times.dates(m_decoded);
        log->notices += noticesOf(m_filter, *log);
        return log;
    }

    /// While only the source of the last event grows, nothing before its unsettled events moves.
    void markSettledEvents(std::span<const ScanTotals::SourceEntry> whole, Log &log)
    {
        log.settledEvents = log.events.size();
        m_lastSource.reset();
        if (log.events.size() == 0)
            return;
        m_lastSource = log.events.source(log.events.size() - 1);
        const std::size_t index = indexOf(*m_lastSource);
        auto unsettled = whole[index].eventsKept - m_settled.sources[index].eventsKept;
        while (unsettled > 0)
            unsettled -= log.events.source(--log.settledEvents) == m_lastSource;
    }

    OpenedInputs m_opened;
    const ScanSettings m_settings;
    const Pipes m_pipes;
    Filter m_filter;
    std::optional<Masker> m_masker;

    std::vector<Input> m_decoded;
    ShrinkWatches m_shrinkWatches;
    SourceTimes m_times;
    ShapeIds m_ids;
    ScanTotals m_settled;
    InputWatch m_watch{m_opened};
    /// The input to blame if the scan fails now. Past the last for none.
    std::size_t m_suspect = 0;
    Notices m_knownDamage; ///< At the last update.
    Notices m_failures; ///< Of the inputs that were dropped.
    std::optional<SourceId> m_lastSource;
    std::uint64_t m_generation = 0;
    bool m_skims = false;
    bool m_isSound = false; ///< Whether an update can go on from m_settled.
};

Scanner::Scanner(std::vector<Input> inputs, ScanSettings settings, Pipes pipes)
    : Scanner(OpenedInputs{std::move(inputs)}, std::move(settings), pipes)
{
}

Scanner::Scanner(OpenedInputs opened, ScanSettings settings, Pipes pipes)
    : m_private(std::make_unique<Private>(std::move(opened), std::move(settings), pipes))
{
}

Scanner::~Scanner() = default;
Scanner::Scanner(Scanner &&) noexcept = default;
Scanner &Scanner::operator=(Scanner &&) noexcept = default;

Result<LogPointer> Scanner::scan(const Progress &progress, const Interim &interim)
{
    return m_private->scan(progress, interim);
}

bool Scanner::shareDatesWith(DatePool other)
{
    return m_private->shareDatesWith(std::move(other));
}

Result<LogPointer> Scanner::scanAgain(const Progress &progress)
{
    return m_private->scanAgain(progress);
}

Result<Scanner::Update> Scanner::update(const Progress &progress)
{
    return m_private->update(progress);
}

OpenedInputs Scanner::opened() const
{
    return m_private->opened();
}

bool Scanner::hasOpenPipe() const
{
    return std::ranges::any_of(m_private->inputs(),
                               [](const Input &input) { return input.bytes->isOpenPipe(); });
}

Result<LogPointer> scanToEnd(OpenedInputs opened, const ScanSettings &settings,
                             Scanner::Pipes pipes, const Progress &progress)
{
    if (settings.shortcut && opened.inputs.size() == 1 && opened.notices.isEmpty()) {
        if (Result<LogPointer> log = settings.shortcut(opened.inputs.front(), settings, progress);
            !log || *log)
            return log;
    }
    return Scanner(std::move(opened), settings, pipes).scan(progress);
}

Result<LogPointer> scanPaths(const QStringList &paths, const ScanSettings &settings,
                             const Progress &progress, const ScanPreparation &prepare)
{
    ScanSettings prepared = settings;
    ASSIGN_OR_RETURN(OpenedInputs opened, openPrepared(paths, prepared, progress, prepare));
    return scanToEnd(std::move(opened), prepared, Scanner::Pipes::WaitForEnd, progress);
}

Result<std::array<LogPointer, 2>> scanBoth(const std::array<QStringList, 2> &paths,
                                           const ScanSettings &settings, const Progress &progress,
                                           const ScanPreparation &prepare)
{
    ASSIGN_OR_RETURN(Scanner baselineScanner, openScanner(paths[0], settings, progress, prepare));
    ASSIGN_OR_RETURN(LogPointer baseline, baselineScanner.scan(progress));

    ASSIGN_OR_RETURN(Scanner scanner, openScanner(paths[1], settings, progress, prepare));
    scanner.shareDatesWith(baseline->dates);
    ASSIGN_OR_RETURN(const LogPointer log, scanner.scan(progress));

    if (baselineScanner.shareDatesWith(log->dates)) {
        ASSIGN_OR_RETURN(baseline, baselineScanner.scanAgain(progress));
    }
    return std::array{baseline, log};
}

} // namespace thresher
