#include "session/session.h"

#include "theme/localized.h"

namespace thresher {

namespace {

std::uint64_t bytesReadOf(const Document &document)
{
    std::uint64_t bytes = 0;
    for (const Source &source : document.source->files())
        bytes += source.size;
    return bytes;
}

/// The names that files have once the paths that hold them have moved.
QStringList movedNames(QStringList names, const QStringList &from, const QStringList &to)
{
    for (QString &name : names) {
        const auto old =
            std::ranges::find_if(from, [&](const QString &path) { return name.startsWith(path); });
        if (old == from.end())
            continue;
        const auto moved = std::ranges::find_if(to, [&](const QString &path) {
            return from.size() == 1 || path.section(u'/', -1) == old->section(u'/', -1);
        });
        if (moved != to.end())
            name.replace(0, old->size(), *moved);
    }
    return names;
}

} // namespace

Session::Session(const QString &mutePath)
    : m_filterEditor(mutePath)
{
    connectLoaders();
    connectActivities();
    connectMessages();
    connect(&m_filterEditor, &FilterEditor::changed, this, &Session::updateQuery);
    connect(&m_analyzer, &Analyzer::answerChanged, this, [this] {
        // Views show the new rows first, so that the selection can refer to them.
        emit answerChanged();
        m_selection.setAnswer(answer());
        m_incidentFinder.setAnswer(answer());
    });
}

void Session::connectLoaders()
{
    connect(&m_loader, &Loader::documentChanged, this, &Session::takeDocument);
    connect(&m_loader, &Loader::stateChanged, this, &Session::scanSettingsChanged);
    connect(&m_loader, &Loader::loaded, this,
            [this] { m_baselineLoader.setSettings(document()->settings); });
    connect(&m_loader, &Loader::loaded, this, &Session::noteReading);
    connect(&m_baselineLoader, &Loader::documentChanged, this, &Session::updateQuery);
    connect(&m_loader, &Loader::stateChanged, this, &Session::takeWaitingState);
    for (const Loader *loader : {&m_loader, &m_baselineLoader}) {
        connect(loader, &Loader::documentChanged, this, &Session::followBookmarks);
        connect(loader, &Loader::stateChanged, this, &Session::followBookmarks);
    }
}

void Session::connectActivities()
{
    connect(&m_loader, &Loader::stateChanged, this, &Session::activityChanged);
    connect(&m_baselineLoader, &Loader::stateChanged, this, &Session::activityChanged);
    connect(&m_exporter, &Exporter::busyChanged, this, &Session::activityChanged);
    connect(&m_analyzer, &Analyzer::behindChanged, this, &Session::activityChanged);

    const auto relay = [this](Activity source) {
        return [this, source](const Progress::State &state) {
            if (activity() == source)
                emit progressed(state);
        };
    };
    connect(&m_loader, &Loader::progressed, this, relay(Activity::Loading));
    connect(&m_baselineLoader, &Loader::progressed, this, relay(Activity::LoadingBaseline));
    connect(&m_exporter, &Exporter::progressed, this, relay(Activity::Exporting));
    connect(&m_analyzer, &Analyzer::progressed, this, relay(Activity::Analyzing));
}

void Session::connectMessages()
{
    connect(&m_loader, &Loader::failed, this, &Session::failed);
    connect(&m_baselineLoader, &Loader::failed, this, &Session::failed);
    connect(&m_loader.follower(), &Follower::failed, this, &Session::failed);
    connect(&m_filterEditor, &FilterEditor::failed, this, &Session::failed);
    connect(&m_analyzer, &Analyzer::failed, this, &Session::failed);
    connect(&m_selectedEvents, &SelectedEvents::failed, this, &Session::failed);
    connect(&m_incidentFinder, &IncidentFinder::failed, this, &Session::noticed);
    connect(&m_bookmarks, &Bookmarks::noticed, this, &Session::noticed);
    connect(&m_exporter, &Exporter::failed, this, &Session::failed);
    connect(&m_loader.follower(), &Follower::noticed, this, &Session::noticed);
}

void Session::open(const Origin &origin)
{
    m_waiting.reset();
    const Reading reading = rememberedReading(m_corrections, origin.paths);
    m_loader.open(
        origin,
        {.encoding = reading.encoding, .format = reading.format, .shape = scanSettings().shape});
    if (reading != Reading())
        emit noticed(tr("%1 is read as you chose earlier in “Read As…”.").arg(origin.title()));
}

void Session::addPaths(const QStringList &paths)
{
    std::optional<SavedTab> tab = saved();
    if (!tab)
        return;
    tab->origin.paths += paths;
    tab->bytes = 0;
    // Without times, a range counts lines or events, which are about to be others.
    if (!answer() || !answer()->timeline || answer()->timeline->axis().unit() != Axis::Unit::Time) {
        tab->query.filters.range.reset();
        tab->query.filters.zooms.clear();
    }
    restore(std::move(*tab));
    resume();
}

void Session::close()
{
    m_waiting.reset();
    m_bookmarks.replace({});
    m_loader.close();
}

QString Session::title() const
{
    if (document())
        return document()->origin.title();
    if (m_loader.isLoading())
        return m_loader.loadingOrigin().title();
    return m_waiting ? m_waiting->origin.title() : QString();
}

std::optional<SavedTab> Session::saved() const
{
    if (std::optional<SavedTab> tab = m_waiting) {
        tab->bookmarks = m_bookmarks.all();
        return tab;
    }
    if (!document() || document()->origin.readsStandardInput())
        return {};
    SavedTab tab{.origin = document()->origin,
                 .settings = document()->settings,
                 .query = {m_filterEditor.filters(), m_viewSettings}};
    tab.query.filters.muted.reset();
    if (const DocumentPointer &baseline = m_baselineLoader.document())
        tab.baselinePaths = baseline->origin.paths;
    tab.bookmarks = m_bookmarks.all();
    if (document()->isComplete() && !tab.origin.paths.isEmpty()) {
        tab.events = document()->eventCount();
        tab.bytes = bytesReadOf(*document());
    }
    return tab;
}

void Session::restore(SavedTab tab)
{
    m_waiting = std::move(tab);
    m_bookmarks.replace(std::exchange(m_waiting->bookmarks, {}));
    emit waitingChanged();
}

const SavedTab *Session::waiting() const
{
    return m_waiting && !m_loader.isLoading() ? &*m_waiting : nullptr;
}

void Session::resume(const std::optional<Origin> &origin)
{
    if (!waiting())
        return;
    if (origin) {
        QStringList &hidden = m_waiting->query.filters.hiddenSources;
        hidden = movedNames(hidden, m_waiting->origin.paths, origin->paths);
        m_waiting->origin = *origin;
    }
    m_loader.open(m_waiting->origin, m_waiting->settings);
}

/// The query comes only when the log has been read, as it may name a field that appears late.
void Session::takeWaitingState()
{
    if (waiting() && document()) {
        SavedTab tab = *std::exchange(m_waiting, {});
        if (!tab.baselinePaths.isEmpty())
            compareWith(tab.baselinePaths);
        // A filter that the user has set meanwhile is the later wish.
        if (!m_filterEditor.filters().hasFilters()) {
            tab.query.filters.muted = m_filterEditor.filters().muted;
            tab.query.filters.hiddenSources.removeIf([this](const QString &name) {
                return std::ranges::none_of(document()->source->files(), [&](const Source &file) {
                    return file.input.name == name;
                });
            });
            m_filterEditor.restore(tab.query.filters);
            m_filterEditor.history().clear();
        }
        changeViewSettings([&](ViewSettings &next) { next = tab.query.settings; });
        if (tab.bytes > 0 && document()->isComplete() && tab.bytes != bytesReadOf(*document())) {
            emit noticed(
                tr("%1 has changed since it was last open. Events then: %2. Now: %3.")
                    .arg(title(), countText(tab.events), countText(document()->eventCount())));
        }
    }
    emit waitingChanged();
}

void Session::followBookmarks()
{
    std::vector<LogPointer> logs;
    for (const Loader *loader : {&m_loader, &m_baselineLoader}) {
        const DocumentPointer &read = loader->document();
        if (loader->isLoading())
            return;
        if (read && read->can(EventSource::Ability::ListEvents))
            logs.push_back(read->source->log());
    }
    if (!logs.empty() && !m_waiting)
        m_bookmarks.follow(std::move(logs), document() && document()->hasOpenPipe);
}

void Session::compareWith(const QStringList &baselinePaths)
{
    const LogPointer log = document() ? document()->source->log() : nullptr;
    m_baselineLoader.open({baselinePaths}, scanSettings(), log ? log->dates : DatePool());
    showView(ChangesView);
}

ScanSettings Session::scanSettings() const
{
    if (document() || m_loader.isLoading())
        return m_loader.settings();
    return {.shape = m_lastSettings.shape};
}

void Session::changeScanSettings(const std::function<void(ScanSettings &)> &edit)
{
    ScanSettings settings = scanSettings();
    edit(settings);
    if (!document())
        m_lastSettings.shape = settings.shape;
    m_loader.setSettings(settings);
    emit scanSettingsChanged();
}

void Session::changeViewSettings(const std::function<void(ViewSettings &)> &edit)
{
    const ViewSettings before = m_viewSettings;
    edit(m_viewSettings);
    if (m_viewSettings == before)
        return;
    updateQuery();
    emit viewSettingsChanged();
}

void Session::showView(const View *view)
{
    changeViewSettings([view](ViewSettings &next) { next.view = view; });
}

void Session::addSearchTerm(const QString &term)
{
    if (!checkCanSearch())
        return;
    if (const Result<> added = m_filterEditor.narrowSearch(term); !added)
        emit failed(added.error().message);
}

void Session::addValueFilter(const SlotFilter &value)
{
    if (checkCanSearch())
        m_filterEditor.addValue(value);
}

bool Session::checkCanSearch()
{
    if (!document())
        return false;
    const Result<> able = document()->source->require(EventSource::Ability::Search);
    if (!able)
        emit failed(able.error().message);
    return able.has_value();
}

void Session::reveal(const View *view, const Grouping &grouping, GroupIndex group)
{
    m_selection.selectShape(grouping.census()->shapes[grouping.members(group).front()], view);
    showView(view);
}

Session::Activity Session::activity() const
{
    if (m_loader.isLoading())
        return Activity::Loading;
    if (m_baselineLoader.isLoading())
        return Activity::LoadingBaseline;
    if (m_exporter.isBusy())
        return Activity::Exporting;
    return m_analyzer.isBehind() ? Activity::Analyzing : Activity::None;
}

void Session::cancel()
{
    switch (activity()) {
    case Activity::Loading:
        m_loader.cancel();
        break;
    case Activity::LoadingBaseline:
        m_baselineLoader.close();
        break;
    case Activity::Exporting:
        m_exporter.cancel();
        break;
    case Activity::Analyzing:
        if (const std::optional<Query> exact = m_analyzer.lastExactQuery()) {
            // After a guess, the earlier rows are gone and must be made again.
            const bool mustRedo = answer()->isProvisional && answer()->query != *exact;
            m_filterEditor.restore(exact->filters);
            changeViewSettings([&](ViewSettings &next) { next = exact->settings; });
            if (mustRedo)
                break;
        }
        m_analyzer.cancel();
        break;
    case Activity::None:
        break;
    }
}

bool Session::isIdle() const
{
    return activity() == Activity::None && !m_analyzer.isBusy() && !m_selectedEvents.isBusy()
           && !m_filterEditor.isBusy() && !m_incidentFinder.isBusy() && !m_bookmarks.isBusy();
}

void Session::takeDocument()
{
    const ScanSettings before = m_lastSettings;
    if (document())
        m_lastSettings = document()->settings;

    const std::uint64_t id = document() ? document()->id : 0;
    const bool isAnother = std::exchange(m_documentId, id) != id;
    if (isAnother || m_lastSettings.format != before.format
        || m_lastSettings.encoding != before.encoding || m_lastSettings.shape != before.shape)
        forgetFields();
    if (isAnother) {
        m_filterEditor.reset();
        if (!m_waiting)
            m_bookmarks.replace({});
        m_baselineLoader.close();
        if (m_viewSettings.view == ChangesView || m_viewSettings.view == ExplainView)
            showView(ClustersView);
    } else {
        m_filterEditor.adapt(before, m_lastSettings);
    }
    updateQuery();
    emit documentChanged();
}

void Session::noteReading()
{
    const QStringList &paths = document()->origin.paths;
    const Reading reading{document()->settings.encoding, document()->settings.format};
    if (reading != rememberedReading(m_corrections, paths))
        rememberReading(m_corrections, paths, reading);
}

/// The log's fields may be others now, and a query that names a missing one would fail.
void Session::forgetFields()
{
    changeViewSettings([](ViewSettings &next) {
        next.measuredField.clear();
        next.stackedField.clear();
    });
    emit fieldsForgotten();
}

void Session::updateQuery()
{
    m_analyzer.setQuestion(
        {document(), comparableBaseline(), {m_filterEditor.filters(), m_viewSettings}});
}

DocumentPointer Session::comparableBaseline() const
{
    const DocumentPointer &baseline = m_baselineLoader.document();
    const bool fits = baseline && baseline->isComplete() && document()
                      && baseline->settings == document()->settings;
    return fits ? baseline : nullptr;
}

} // namespace thresher
