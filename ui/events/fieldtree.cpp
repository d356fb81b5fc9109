#include "events/fieldtree.h"

#include "core/text.h"
#include "log/eventreader.h"
#include "theme/icons.h"
#include "theme/logtext.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>

namespace thresher {

namespace {

enum Column { NameColumn, ValueColumn };
enum Role { PathRole = Qt::UserRole, FieldRole };

constexpr std::size_t MaxShownFields = 500;
constexpr std::size_t MaxNameBytes = 60;
constexpr int NameMargin = 18;

/// Deeper names are indented no further, or they would push the values out of sight.
constexpr int MaxDepth = 6;

/// A longer value would not be usable in the search box.
constexpr std::size_t MaxTermBytes = 2000;

} // namespace

FieldTree::FieldTree(QWidget *parent)
    : QTreeWidget(parent)
{
    setObjectName(QStringLiteral("eventFields"));
    setAccessibleName(tr("Fields of the current event"));
    setAccessibleDescription(tr("Enter filters by the selected value."));
    setHeaderLabels({tr("Field"), tr("Value")});
    setHeaderHidden(true);
    header()->setSectionResizeMode(NameColumn, QHeaderView::ResizeToContents);
    setFrameShape(NoFrame);
    setIndentation(14);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    createActions();
    enableActions();

    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem *item) {
        if (currentField())
            m_keep->trigger();
        else
            item->setExpanded(!item->isExpanded());
    });
    connect(this, &QTreeWidget::collapsed, this, [this](const QModelIndex &index) {
        m_collapsedPaths.insert(index.data(PathRole).toString());
    });
    connect(this, &QTreeWidget::expanded, this, [this](const QModelIndex &index) {
        m_collapsedPaths.remove(index.data(PathRole).toString());
    });
}

void FieldTree::createActions()
{
    const auto add = [this](const char *name, Icon icon, const QString &text,
                            const QKeySequence &key, const auto &use) {
        QAction *action = addAction(themedIcon(icon), text, key, this, [this, use] {
            if (const NamedValue *field = currentField())
                use(NamedValue(*field));
        });
        action->setObjectName(QLatin1String(name));
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    const auto filtering = [this](const QString &prefix) {
        return [this, prefix](const NamedValue &field) {
            emit filterRequested(prefix + fieldTerm(toQString(field.name), toQString(field.value)));
        };
    };
    m_keep = add("filterByField", Icon::Plus, tr("&Keep This Value"), Qt::Key_Plus, filtering({}));
    m_drop = add("excludeByField", Icon::Minus, tr("&Drop This Value"), Qt::Key_Minus,
                 filtering(QStringLiteral("-")));
    m_follow =
        add("followField", Icon::Link, tr("&Follow This Value"), Qt::SHIFT | Qt::Key_D,
            [this](const NamedValue &field) { emit followRequested({field.name, field.value}); });
    m_column = add("columnOfField", Icon::Column, tr("Show as a Co&lumn"), Qt::Key_L,
                   [this](const NamedValue &field) { emit columnToggled(toQString(field.name)); });
    m_column->setCheckable(true);
    m_column->setIconVisibleInMenu(false);
    m_copy = add("copyField", Icon::Copy, tr("&Copy Value"), QKeySequence::Copy,
                 [](const NamedValue &field) {
                     QGuiApplication::clipboard()->setText(toQString(field.value));
                 });
}

void FieldTree::enableActions()
{
    const NamedValue *field = isVisible() ? currentField() : nullptr;
    const bool isTerm = field && field->value.size() <= MaxTermBytes;
    m_keep->setEnabled(isTerm);
    m_drop->setEnabled(isTerm);
    m_follow->setEnabled(isTerm && !field->value.empty());
    m_column->setEnabled(field);
    m_column->setChecked(field && m_columns.contains(toQString(field->name)));
    m_copy->setEnabled(field);
}

void FieldTree::setEvent(const LogPointer &log, const LogFieldsPointer &fields,
                         std::optional<EventNumber> event)
{
    const bool isKnown = event && event == m_event && continues(*m_log, *log)
                         && (log == m_log || *event < m_log->settledEvents);
    m_log = log;
    m_logFields = fields;
    m_event = event;
    if (!isKnown && isVisible())
        load();
}

void FieldTree::setColumns(const QStringList &names)
{
    m_columns = names;
    enableActions();
}

void FieldTree::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    load();
}

void FieldTree::hideEvent(QHideEvent *event)
{
    QTreeWidget::hideEvent(event);
    enableActions();
}

void FieldTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeWidget::currentChanged(current, previous);
    enableActions();
}

Result<std::vector<FieldTree::NamedValue>>
FieldTree::read(const LogFields &fields, EventNumber event, const Progress &progress)
{
    ASSIGN_OR_RETURN(const LogPointer log, fields.log({.isAll = true}, progress));
    EventReader reader(*log);
    ASSIGN_OR_RETURN(const EventView view, reader.read(event));
    std::vector<NamedValue> found;
    const auto addBuiltIn = [&](const char *name) {
        if (const auto value = view.field(name); value && !value->empty())
            found.push_back({name, std::string(*value)});
    };
    for (const char *name : {"time", "level", "message"})
        addBuiltIn(name);
    for (const std::span<const Field> some : {view.fields(), view.messageFields()}) {
        for (const Field &field : some) {
            if (!hidesField(field.name))
                found.push_back({std::string(field.name), std::string(field.value)});
        }
    }
    addBuiltIn("source");
    return found;
}

void FieldTree::load()
{
    if (!m_event) {
        m_job.cancel();
        return fill({});
    }
    m_job.start([fields = m_logFields, event = *m_event](
                    const Progress &progress) { return read(*fields, event, progress); },
                [this](Result<std::vector<NamedValue>> fields) {
                    fill(std::move(fields).value_or(std::vector<NamedValue>()));
                });
}

void FieldTree::fill(std::vector<NamedValue> fields)
{
    const QString currentPath =
        currentItem() ? currentItem()->data(NameColumn, PathRole).toString() : QString();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_itemOfPath.clear();
    m_fields = std::move(fields);
    const std::size_t shown = std::min(m_fields.size(), MaxShownFields);
    for (int index = 0; const NamedValue &field : std::span(m_fields).first(shown)) {
        QTreeWidgetItem *item = itemFor(toQString(field.name));
        // Each value of a name that repeats has a row.
        if (item->data(NameColumn, FieldRole).isValid()) {
            m_itemOfPath.remove(toQString(field.name));
            item = itemFor(toQString(field.name));
        }
        item->setData(NameColumn, FieldRole, index++);
        item->setText(ValueColumn, displayLine(field.value));
        item->setFont(ValueColumn, fixedFont());
        item->setToolTip(ValueColumn, plainToolTip(displayText(field.value)));
    }
    for (const auto &[path, item] : m_itemOfPath.asKeyValueRange())
        item->setExpanded(!m_collapsedPaths.contains(path));
    if (const auto hidden = static_cast<int>(m_fields.size() - shown); hidden > 0) {
        auto *note = new QTreeWidgetItem(this, {{}, tr("Fields not shown: %L1").arg(hidden)});
        note->setFlags(Qt::NoItemFlags);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentItem(m_itemOfPath.value(currentPath));
    enableActions();
}

/// Makes it, and the branches above it, if they are not there yet: `k8s.pod` is `pod` in `k8s`.
QTreeWidgetItem *FieldTree::itemFor(const QString &name)
{
    if (QTreeWidgetItem *known = m_itemOfPath.value(name))
        return known;
    const QString branch = name.section(u'.', 0, std::min<int>(name.count(u'.'), MaxDepth) - 1);
    const bool isNested = !branch.isEmpty() && branch.size() + 1 < name.size();
    auto *item = new QTreeWidgetItem(isNested ? itemFor(branch) : invisibleRootItem());
    const QString label = isNested ? name.sliced(branch.size() + 1) : name;
    item->setText(NameColumn, displayLine(label.toStdString(), MaxNameBytes));
    item->setSizeHint(NameColumn,
                      {fontMetrics().horizontalAdvance(item->text(NameColumn)) + NameMargin,
                       fontMetrics().height() + 4});
    item->setToolTip(NameColumn, plainToolTip(displayLine(name.toStdString())));
    item->setData(NameColumn, PathRole, name);
    m_itemOfPath.insert(name, item);
    return item;
}

const FieldTree::NamedValue *FieldTree::currentField() const
{
    const QVariant index = currentIndex().siblingAtColumn(NameColumn).data(FieldRole);
    return index.isValid() ? &m_fields[index.toInt()] : nullptr;
}

} // namespace thresher
