#include "session/session.h"

namespace thresher {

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
    connect(&m_exporter, &Exporter::failed, this, &Session::failed);
    connect(&m_loader.follower(), &Follower::noticed, this, &Session::noticed);
}

void Session::open(const Origin &origin)
{
    const Reading reading = rememberedReading(m_corrections, origin.paths);
    m_loader.open(
        origin,
        {.encoding = reading.encoding, .format = reading.format, .shape = scanSettings().shape});
    if (reading != Reading())
        emit noticed(tr("%1 is read as you chose earlier in “Read As…”.").arg(origin.title()));
}

void Session::close()
{
    m_loader.close();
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
        if (const AnswerPointer shown = answer()) {
            m_filterEditor.restore(shown->query.filters);
            changeViewSettings([&](ViewSettings &next) { next = shown->query.settings; });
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
           && !m_filterEditor.isBusy() && !m_incidentFinder.isBusy();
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
