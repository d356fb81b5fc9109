#include "sourcepane/sourcepane.h"

#include "inspector/labels.h"
#include "sourcepane/filedelegate.h"
#include "sourcepane/filemodel.h"
#include "theme/accessibility.h"
#include "theme/localized.h"
#include "theme/noticetext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QStringListModel>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace thresher {

namespace {

enum SourceTab { FilesTab, LeftOutTab };

QListView *createList(const char *name, const QString &title, QAbstractItemModel *model)
{
    auto *list = new QListView;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setModel(model);
    list->setFrameShape(QFrame::NoFrame);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    return list;
}

} // namespace

SourcePane::SourcePane(QWidget *parent)
    : QWidget(parent)
    , m_files(new FileModel(this))
    , m_listed(new QSortFilterProxyModel(this))
    , m_reasons(new QStringListModel(this))
    , m_tabs(new QTabWidget)
    , m_nameFilter(new QLineEdit)
    , m_view(createList("files", tr("Files"), m_listed))
    , m_remarks(makeLabel())
{
    setAccessibleName(tr("Sources"));
    m_listed->setSourceModel(m_files);
    m_listed->setFilterCaseSensitivity(Qt::CaseInsensitive);

    QListView *reasons = createList("leftOut", tr("What was not read, and why"), m_reasons);
    reasons->setWordWrap(true);
    reasons->setSpacing(4);
    reasons->setLayoutMode(QListView::Batched);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Sources"));
    m_tabs->tabBar()->setAccessibleName(m_tabs->accessibleName());
    m_tabs->addTab(createFilesPage(), {});
    m_tabs->addTab(reasons, {});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    setFocusProxy(m_view);

    connect(m_files, &FileModel::hidingRequested, this, &SourcePane::hidingRequested);
    connect(m_nameFilter, &QLineEdit::textChanged, m_listed,
            &QSortFilterProxyModel::setFilterFixedString);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &SourcePane::showRemarks);
    reset();
}

QWidget *SourcePane::createFilesPage()
{
    m_nameFilter->setObjectName("fileFilter");
    m_nameFilter->setPlaceholderText(tr("Part of a name"));
    m_nameFilter->setAccessibleName(m_nameFilter->placeholderText());
    addClearButton(*m_nameFilter);
    m_view->setItemDelegate(new FileDelegate(this));
    m_view->setUniformItemSizes(true);
    m_remarks->setObjectName("fileRemarks");
    m_remarks->setContentsMargins(PanelMargins);

    auto *choice = new QHBoxLayout;
    choice->setSpacing(4);
    choice->addWidget(m_nameFilter, 1);
    choice->addWidget(createOrderBox());
    auto *head = new QVBoxLayout;
    head->setContentsMargins(PanelMargins.left(), PanelMargins.top(), PanelMargins.right(), 2);
    head->setSpacing(2);
    head->addLayout(choice);
    head->addLayout(createButtons());

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_view, 1);
    column->addWidget(m_remarks);
    return page;
}

QWidget *SourcePane::createOrderBox()
{
    auto *box = new QComboBox;
    box->setObjectName("fileOrder");
    box->setAccessibleName(tr("Order of the files"));
    box->addItem(tr("By name"), static_cast<int>(FileModel::PlaceRole));
    box->addItem(tr("By errors"), static_cast<int>(FileModel::ErrorsRole));
    box->addItem(tr("By events"), static_cast<int>(FileModel::EventsRole));
    box->addItem(tr("By time"), static_cast<int>(FileModel::StartRole));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        const int role = box->currentData().toInt();
        const bool isCount = role == FileModel::ErrorsRole || role == FileModel::EventsRole;
        m_listed->setSortRole(role);
        m_listed->sort(0, isCount ? Qt::DescendingOrder : Qt::AscendingOrder);
        m_view->scrollToTop();
    });
    return box;
}

QLayout *SourcePane::createButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const char *name, const QString &text, const QString &tip, auto click) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, click);
        row->addWidget(button);
    };
    add("tickAll", tr("All"), tr("Tick the listed files"),
        [this] { m_files->request(listedNames(), true); });
    add("tickNone", tr("None"), tr("Untick the listed files"),
        [this] { m_files->request(listedNames(), false); });
    add("tickOnly", tr("Only this"), tr("Untick all files but the selected one"), [this] {
        if (const QModelIndex current = m_view->currentIndex(); current.isValid())
            m_files->requestOnly(current.data(FileModel::NameRole).toString());
    });
    row->addStretch();
    return row;
}

void SourcePane::setLog(LogPointer log)
{
    m_uncounted = std::move(log);
    countIfDue();
}

void SourcePane::reset()
{
    m_job.cancel();
    m_uncounted.reset();
    m_nameFilter->clear();
    m_tabs->setCurrentIndex(FilesTab);
    showFiles({});
}

void SourcePane::setHiddenFiles(const QStringList &names)
{
    m_files->setHidden(names);
}

void SourcePane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    countIfDue();
}

void SourcePane::countIfDue()
{
    if (!m_uncounted || !isVisible())
        return;
    m_job.start([log = std::exchange(m_uncounted, {})](
                    const Progress &progress) { return listFiles(*log, progress); },
                [this](const Result<FileListPointer> &list) {
                    if (list)
                        showFiles(*list);
                    else
                        showText(*m_remarks, noticeText(list.error()));
                },
                Job::Overtake::Never);
}

void SourcePane::showFiles(const FileListPointer &list)
{
    m_files->setFiles(list);
    if (!m_view->currentIndex().isValid())
        m_view->setCurrentIndex(m_listed->index(0, 0));
    showRemarks();

    QStringList reasons;
    if (list) {
        for (const Notice &notice : list->leftOut.unreadable + list->leftOut.passedOver)
            reasons << m_files->shortened(noticeText(notice));
    }
    if (reasons != m_reasons->stringList())
        m_reasons->setStringList(reasons);
    m_tabs->setTabText(FilesTab,
                       list ? tr("Files %1").arg(countText(list->files.size())) : tr("Files"));
    m_tabs->setTabText(LeftOutTab, tr("Not read %1").arg(countText(reasons.size())));
    m_tabs->setTabVisible(LeftOutTab, !reasons.isEmpty());
}

void SourcePane::showRemarks()
{
    showText(*m_remarks, m_view->currentIndex().data(FileModel::NoticesRole).toString());
}

QStringList SourcePane::listedNames() const
{
    QStringList names;
    names.reserve(m_listed->rowCount());
    for (int row = 0; row < m_listed->rowCount(); ++row)
        names << m_listed->index(row, 0).data(FileModel::NameRole).toString();
    return names;
}

} // namespace thresher
