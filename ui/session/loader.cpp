#include "session/loader.h"

#include "jobs/discard.h"
#include "log/scanner.h"
#include "sources/logsource.h"
#include "sources/overviewsource.h"
#include "sources/tablesource.h"
#include "theme/noticetext.h"

#include <QFile>

namespace thresher {

namespace {

Result<OpenedInputs> openOrigin(const Document &document, const Progress &progress)
{
    const Origin &origin = document.origin;
    if (document.commandRun)
        return document.commandRun->open(progress);
    if (!origin.isSample())
        return openInputs(origin.paths, Access::Random, progress);

    QFile sample(QStringLiteral(":/sample/sample.log"));
    if (!sample.open(QIODevice::ReadOnly))
        return failure(sample.errorString());
    return OpenedInputs{
        {inputFromMemory(QStringLiteral("sample.log"), sample.readAll().toStdString())}};
}

/// A request to read `document` again, from the inputs that are open already.
Document unread(const Document &document, const ScanSettings &settings)
{
    return {.id = document.id,
            .origin = document.origin,
            .settings = settings,
            .comparedDates = document.comparedDates,
            .opened = document.opened,
            .commandRun = document.commandRun};
}

} // namespace

Loader::Loader()
{
    connect(this, &Loader::stateChanged, this, &Loader::watchCommands);
    connect(this, &Loader::documentChanged, this, &Loader::watchCommands);
    connect(&m_job, &Job::progressed, this, [this](const Progress::State &state) {
        showInterim();
        emit progressed(state);
    });
    connect(&m_follower, &Follower::grown, this, [this](const DocumentPointer &document) {
        m_current.document = document;
        emit documentChanged();
    });
}

void Loader::open(const Origin &origin, const ScanSettings &settings, const DatePool &comparedDates)
{
    start(
        {.id = ++m_lastId, .origin = origin, .settings = settings, .comparedDates = comparedDates});
}

void Loader::setSettings(const ScanSettings &settings)
{
    if (settings == this->settings())
        return;
    if (m_request && (!document() || document()->id != m_request->id))
        start(unread(*m_request, settings));
    else if (document())
        start(unread(*document(), settings));
}

void Loader::reload()
{
    if (!document())
        return;
    Document request = unread(*document(), document()->settings);
    if (!request.origin.readsStandardInput())
        request.opened = {};
    if (const CommandRunPointer earlier = std::exchange(request.commandRun, {}))
        earlier->stop();
    start(request);
}

void Loader::cancel()
{
    m_job.cancel();
    endRequest();
}

void Loader::close()
{
    cancel();
    show({});
}

const ScanSettings &Loader::settings() const
{
    if (m_request)
        return m_request->settings;
    return document() ? document()->settings : m_defaultSettings;
}

Result<Loader::Loaded> Loader::load(Document document, const InterimSlot &interim,
                                    const Progress &progress)
{
    if (auto &table = document.origin.table) {
        table->shape = document.settings.shape;
        ASSIGN_OR_RETURN(const auto exploration, clickhouse::explore(*table, progress));
        document.source = sourceOf(exploration);
        return Loaded{std::make_shared<const Document>(std::move(document))};
    }

    if (document.opened.inputs.empty()) {
        ASSIGN_OR_RETURN(document.opened, openOrigin(document, progress));
    }
    constexpr Scanner::Pipes pipes = Scanner::Pipes::ReturnEarly;
    ScanSettings settings = document.settings;
    RETURN_IF_ERROR(prepareFields(document.opened.inputs, settings, {}, pipes, progress));
    const auto scanner = std::make_shared<Scanner>(document.opened, settings, pipes);
    scanner->shareDatesWith(document.comparedDates);
    const SummaryPointer overview = overviewOf(document.opened.inputs, settings);
    const auto publish = [&](LogPointer log) {
        auto soFar = std::make_shared<Document>(document);
        soFar->source = loadingSourceOf(std::move(log), overview);
        interim->put(std::move(soFar));
    };
    if (overview)
        publish(unreadLogOf(document.opened.inputs, settings));
    ASSIGN_OR_RETURN(LogPointer log, scanner->scan(progress, publish));
    document.source = sourceOf(std::move(log));
    document.hasOpenPipe = scanner->hasOpenPipe();
    return Loaded{std::make_shared<const Document>(std::move(document)), scanner};
}

void Loader::start(const Document &request)
{
    m_request = request;
    if (!request.origin.command.isEmpty() && !request.commandRun)
        m_request->commandRun = std::make_shared<CommandRun>(request.origin.command);
    m_interim = std::make_shared<LatestValue<DocumentPointer>>();
    m_job.start([request = *m_request, interim = m_interim](
                    const Progress &progress) { return load(request, interim, progress); },
                [this](Result<Loaded> outcome) { finish(std::move(outcome)); });
    emit started();
    emit stateChanged();
}

void Loader::showInterim()
{
    const bool isRereading =
        document() && document()->id == m_request->id && document()->isComplete();
    const std::optional<DocumentPointer> soFar = m_interim->take();
    if (!soFar || isRereading)
        return;
    if (!m_replaced)
        m_replaced = std::make_shared<const Loaded>(m_current);
    show({*soFar});
}

void Loader::finish(Result<Loaded> outcome)
{
    m_request.reset();
    if (outcome)
        show(std::move(*outcome));
    else if (m_replaced)
        show(*m_replaced);
    endRequest();

    if (outcome)
        emit loaded();
    else
        emit failed(noticeText(outcome.error()));
}

void Loader::show(Loaded shown)
{
    std::swap(m_current, shown);
    m_follower.watch(m_current.document, m_current.scanner);
    emit documentChanged();
    discardInBackground(std::make_shared<Loaded>(std::move(shown)));
}

void Loader::endRequest()
{
    m_request.reset();
    discardInBackground(std::move(m_replaced));
    discardInBackground(std::move(m_interim));
    if (document() && document()->isLoading()) {
        auto stopped = std::make_shared<Document>(*document());
        if (stopped->commandRun)
            stopped->commandRun->stop();
        stopped->source = sourceOf(stopped->source->log(), EventSource::State::Stopped);
        show({std::move(stopped)});
    }
    emit stateChanged();
}

void Loader::watchCommands()
{
    m_commandWatcher.watch(document() ? document()->commandRun : nullptr,
                           m_request ? m_request->commandRun : nullptr);
}

} // namespace thresher
