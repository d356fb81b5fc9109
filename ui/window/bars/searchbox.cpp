#include "window/bars/searchbox.h"

#include "session/session.h"
#include "theme/accessibility.h"
#include "theme/colors.h"
#include "theme/icons.h"
#include "theme/logtext.h"
#include "window/bars/searchcompleter.h"

#include <QKeyEvent>
#include <QPainter>

namespace thresher {

namespace {

constexpr std::chrono::milliseconds TypingPause{250};

/// Each icon in a QLineEdit takes about so much of its width.
constexpr int IconRoom = 26;

} // namespace

SearchBox::SearchBox(Session &session, QWidget *parent)
    : QLineEdit(parent)
    , m_session(session)
    , m_warning(addAction(themedIcon(Icon::Warning), TrailingPosition))
    , m_completer(new SearchCompleter(session, *this))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setToolTip(plainToolTip(
        tr("Every term must hold: word, \"some words\", /regex/, field=value, "
           "field!=value, status>=500, level>=warn, field~a,b, field~api-*, field~10.2.0.0/16. A "
           "leading - negates a "
           "term, OR gives alternatives, and parentheses group. Down lists the fields.")));
    addClearButton(*this);
    setMinimumWidth(200);
    addAction(themedIcon(Icon::Search), LeadingPosition);
    m_warning->setVisible(false);

    m_pause.setSingleShot(true);
    m_pause.setInterval(TypingPause);
    connect(&m_pause, &QTimer::timeout, this, &SearchBox::apply);
    connect(this, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(this, &QLineEdit::textChanged, this, [this] { showMistake({}); });
    connect(&session.filterEditor(), &FilterEditor::changed, this, &SearchBox::showSearch);
    connect(&session, &Session::documentChanged, this, &SearchBox::showDocument);
    showDocument();
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && m_completer->hasPick()) {
        m_completer->takePick();
    } else if (isEnter) {
        finish();
    } else if (key == Qt::Key_Escape && m_completer->isOpen()) {
        m_completer->close();
    } else if (key == Qt::Key_Escape) {
        clear();
        finish();
    } else if (key == Qt::Key_Down) {
        m_completer->offerAll();
    } else {
        const int cursor = cursorPosition();
        const QString before = text();
        QLineEdit::keyPressEvent(event);
        if (cursorPosition() != cursor && text() == before)
            m_completer->close();
    }
}

bool SearchBox::focusNextPrevChild(bool next)
{
    if (!next || !m_completer->isOpen())
        return QLineEdit::focusNextPrevChild(next);
    m_completer->takePick();
    return true;
}

void SearchBox::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    if (!m_mistake)
        return;
    QRect mark = cursorRect();
    mark.setLeft(xOf(m_mistake->start));
    mark.setRight(xOf(m_mistake->start + m_mistake->length));
    mark &= rect().adjusted(IconRoom, 0, -2 * IconRoom, 0); // The text may be scrolled.

    QPainter painter(this);
    QColor color = toneColor(Tone::Bad, palette());
    painter.fillRect(mark.adjusted(0, mark.height() - 2, 0, 0), color);
    color.setAlphaF(0.15F);
    painter.fillRect(mark, color);
}

int SearchBox::xOf(qsizetype position) const
{
    const auto widthTo = [this](qsizetype end) {
        return fontMetrics().horizontalAdvance(text().left(end));
    };
    return cursorRect().center().x() + widthTo(position) - widthTo(cursorPosition());
}

void SearchBox::apply()
{
    m_pause.stop();
    if (m_session.filterEditor().search(text()))
        showMistake({});
    else if (!m_completer->isOpen()) // Whoever is choosing a value knows that it is missing.
        showMistake(mistakeIn(text()));
}

void SearchBox::finish()
{
    m_completer->close();
    apply();
    if (m_mistake)
        emit failed(m_mistake->message);
    else
        emit left();
}

void SearchBox::showMistake(std::optional<SearchMistake> mistake)
{
    m_mistake = std::move(mistake);
    const QString problem = m_mistake ? m_mistake->message : QString();
    m_warning->setVisible(m_mistake.has_value());
    m_warning->setToolTip(plainToolTip(problem));
    setAccessibleDescription(problem);
    update();
}

void SearchBox::showSearch()
{
    const QString &search = m_session.filterEditor().filters().search;
    if (std::exchange(m_applied, search) == search || text().trimmed() == search)
        return;
    setText(search);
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
