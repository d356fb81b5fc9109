#include "theme/replacequestion.h"

#include "core/tr.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace thresher {

void confirmReplacing(QWidget *parent, const QString &path, const std::function<void()> &write)
{
    if (!QFileInfo::exists(path)) {
        write();
        return;
    }
    auto *question = new QMessageBox(parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setIcon(QMessageBox::Warning);
    question->setWindowTitle(Tr::tr("Replace File"));
    question->setTextFormat(Qt::PlainText);
    question->setText(Tr::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()));
    QPushButton *replace = question->addButton(Tr::tr("&Replace"), QMessageBox::DestructiveRole);
    replace->setObjectName("replace");
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    QObject::connect(replace, &QPushButton::clicked, question, write);
    question->open();
}

} // namespace thresher
