#include "window/bars/searchbox.h"

#include "session/session.h"
#include "theme/icons.h"
#include "theme/logtext.h"

#include <QKeyEvent>

namespace thresher {

namespace {

constexpr std::chrono::milliseconds TypingPause{250};

} // namespace

SearchBox::SearchBox(Session &session, QWidget *parent)
    : QLineEdit(parent)
    , m_session(session)
    , m_warning(addAction(themedIcon(Icon::Warning), TrailingPosition))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setToolTip(plainToolTip(tr("Every term must hold: word, \"some words\", /regex/, field=value, "
                               "field!=value, status>=500, level>=warn. A leading - negates a "
                               "term.")));
    setClearButtonEnabled(true);
    setMinimumWidth(200);
    addAction(themedIcon(Icon::Search), LeadingPosition);
    m_warning->setVisible(false);

    m_pause.setSingleShot(true);
    m_pause.setInterval(TypingPause);
    connect(&m_pause, &QTimer::timeout, this, &SearchBox::apply);
    connect(this, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(&session.filterEditor(), &FilterEditor::changed, this, &SearchBox::showSearch);
    connect(&session, &Session::documentChanged, this, &SearchBox::showDocument);
    showDocument();
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        clear();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
        QLineEdit::keyPressEvent(event);
    } else if (const QString problem = apply(); problem.isEmpty()) {
        emit left();
    } else {
        emit failed(problem);
    }
}

QString SearchBox::apply()
{
    m_pause.stop();
    const Result<> applied = m_session.filterEditor().search(text());
    QString problem = applied ? QString() : applied.error().message;
    m_warning->setVisible(!applied);
    m_warning->setToolTip(plainToolTip(problem));
    setAccessibleDescription(problem);
    return problem;
}

void SearchBox::showSearch()
{
    const QString &search = m_session.filterEditor().filters().search;
    if (std::exchange(m_applied, search) == search || text().trimmed() == search)
        return;
    setText(search);
    m_warning->setVisible(false);
}

void SearchBox::showDocument()
{
    const DocumentPointer &document = m_session.document();
    setEnabled(document && document->can(EventSource::Ability::Search));
    setPlaceholderText(document && !document->can(EventSource::Ability::Search)
                           ? tr("To search a table, open it with an SQL condition")
                           : tr("Search: timeout -retry level>=warn /regex/"));
}

} // namespace thresher
