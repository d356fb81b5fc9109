#include "window/pages/welcomeview.h"

#include "window/actions/fileactions.h"
#include "window/labels.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace thresher {

namespace {

constexpr int LogoSize = 72;
constexpr int MaxRecentShown = 6;

QLabel *createTitle()
{
    QLabel *title = plainLabel(QStringLiteral("Thresher"));
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 2.2);
    font.setBold(true);
    title->setFont(font);
    return title;
}

} // namespace

WelcomeView::WelcomeView(const FileActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_recentTitle(plainLabel(tr("Recent"), QPalette::PlaceholderText))
    , m_recent(new QListWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(LogoSize));

    auto *layout = new QVBoxLayout(this);
    const auto addCentered = [layout](QWidget *widget) {
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    };
    layout->addStretch(2);
    addCentered(logo);
    addCentered(createTitle());
    addCentered(
        plainLabel(tr("See the kinds of event in a log, which are rare, and what changed.")));
    layout->addSpacing(18);
    layout->addLayout(createButtons(actions));
    layout->addSpacing(4);
    addCentered(plainLabel(tr("Or drop files or a folder here: text, JSON Lines, logfmt or CSV, "
                              "compressed or not."),
                           QPalette::PlaceholderText));
    layout->addSpacing(22);
    addCentered(m_recentTitle);
    addCentered(m_recent);
    layout->addStretch(3);
    setUpRecentList();
}

QLayout *WelcomeView::createButtons(const FileActions &actions)
{
    auto *row = new QHBoxLayout;
    const auto add = [row](const QString &text, QAction *action) {
        auto *button = new QPushButton(text);
        button->setObjectName(action->objectName() + "Button");
        button->setMinimumSize(button->sizeHint() + QSize(24, 8));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
        return button;
    };
    row->addStretch();
    QPushButton *open = add(tr("Open a Log…"), actions.openAction());
    open->setDefault(true);
    setFocusProxy(open);
    add(tr("Explore the Sample"), actions.sampleAction());
    add(tr("Open from ClickHouse…"), actions.tableAction());
    row->addStretch();
    return row;
}

void WelcomeView::setUpRecentList()
{
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent logs"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setFixedSize(70 * fontMetrics().averageCharWidth(),
                           MaxRecentShown * (fontMetrics().height() + 8));
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);

    const auto choose = [this](const QListWidgetItem *item) { emit pathChosen(item->text()); };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
}

void WelcomeView::setRecentPaths(const QStringList &paths)
{
    m_recent->clear();
    for (const QString &path : paths.mid(0, MaxRecentShown))
        (new QListWidgetItem(path, m_recent))->setTextAlignment(Qt::Alignment(Qt::AlignCenter));
    m_recentTitle->setVisible(!paths.isEmpty());
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace thresher
