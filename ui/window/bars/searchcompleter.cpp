#include "window/bars/searchcompleter.h"

#include "session/session.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace thresher {

namespace {

constexpr int VisibleOffers = 10;

/// In a wider list, the eye loses the way from a value to its count.
constexpr int ListCharacters = 64;

QTreeView *createOfferList()
{
    auto *view = new QTreeView;
    view->setObjectName("completions");
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setTextElideMode(Qt::ElideMiddle);
    return view;
}

} // namespace

SearchCompleter::SearchCompleter(const Session &session, QLineEdit &box)
    : QCompleter(&box)
    , m_session(session)
    , m_box(box)
    , m_model(new QStandardItemModel(0, 2, this))
{
    QTreeView *view = createOfferList();
    setModel(m_model);
    setWidget(&box);
    setPopup(view);
    setMaxVisibleItems(VisibleOffers);
    view->setAccessibleName(tr("Completions"));
    view->header()->setStretchLastSection(false);
    view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    connect(&box, &QLineEdit::textEdited, this, [this] { lookUp(false); });
    connect(this, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            &SearchCompleter::take);
}

void SearchCompleter::offerAll()
{
    lookUp(true);
}

bool SearchCompleter::isOpen() const
{
    return popup()->isVisible();
}

bool SearchCompleter::hasPick() const
{
    return isOpen() && popup()->selectionModel()->hasSelection();
}

void SearchCompleter::takePick()
{
    take(hasPick() ? popup()->currentIndex() : completionModel()->index(0, 0));
}

void SearchCompleter::close()
{
    m_job.cancel();
    popup()->hide();
}

void SearchCompleter::lookUp(bool needsNoStart)
{
    if (!m_session.document())
        return;
    const QString search = m_box.text();
    const qsizetype cursor = m_box.cursorPosition();
    const auto work = [source = m_session.document()->source, search,
                       cursor](const Progress &progress) {
        return completeSearch(*source, search, cursor, progress);
    };
    const auto handle = [this, search, cursor, needsNoStart](Result<Completions> found) {
        if (m_box.text() != search || m_box.cursorPosition() != cursor || !m_box.hasFocus())
            return;
        // A log that cannot be read is reported by the search itself.
        const bool isWanted = found && (needsNoStart || !found->areNames || found->hasTypedText);
        list(isWanted ? std::move(*found) : Completions());
    };
    // Each key would otherwise start the reading of a field's values anew.
    m_job.start(work, handle, Job::Overtake::Never);
}

void SearchCompleter::list(Completions completions)
{
    m_listed = std::move(completions);
    m_model->setRowCount(0);
    for (const Completions::Offer &offer : m_listed.offers) {
        auto *count = new QStandardItem(offer.count > 0 ? countText(offer.count) : QString());
        count->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        count->setForeground(m_box.palette().placeholderText());
        m_model->appendRow({new QStandardItem(displayLine(offer.text.toStdString())), count});
    }
    if (m_listed.offers.empty())
        popup()->hide();
    else
        complete({0, 0,
                  std::min(m_box.width(), ListCharacters * m_box.fontMetrics().averageCharWidth()),
                  m_box.height() + 2});
}

void SearchCompleter::take(const QModelIndex &index)
{
    close();
    const qsizetype cursor = m_box.cursorPosition();
    if (!index.isValid() || cursor < m_listed.start)
        return;
    m_box.setSelection(static_cast<int>(m_listed.start), static_cast<int>(cursor - m_listed.start));
    m_box.insert(m_listed.offers[index.row()].spelling);
    // A name leads on to its values, but a value is the end.
    if (!m_listed.areNames)
        close();
}

} // namespace thresher
