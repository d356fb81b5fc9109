#include "inspector/labels.h"

#include "core/tr.h"

namespace thresher {

QLabel *makeLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel *makeQuietLabel(const QString &text)
{
    QLabel *label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void showText(QLabel &label, const QString &text)
{
    label.setText(text);
    label.setHidden(text.isEmpty());
}

QString typeLabel(FieldType type)
{
    const QString labels[] = {Tr::tr("integer"), Tr::tr("decimal"), Tr::tr("duration"),
                              Tr::tr("size"),    Tr::tr("address"), Tr::tr("time"),
                              Tr::tr("text")};
    return labels[static_cast<std::size_t>(type)];
}

} // namespace thresher
