#include "clickhouse/load/checkpoint.h"

#include "core/tr.h"

#include <QStringList>

#include <array>

namespace thresher::clickhouse {

namespace {

constexpr QStringView Version = u"1";
constexpr int Base = 36;
constexpr std::array Numbers = {&Checkpoint::load,       &Checkpoint::stored,
                                &Checkpoint::inDoubt,    &Checkpoint::rowsBefore,
                                &Checkpoint::storedHash, &Checkpoint::sentHash};

} // namespace

Checkpoint Checkpoint::confirmed() const
{
    return {load, stored + inDoubt, 0, rowsBefore, sentHash, sentHash};
}

Checkpoint Checkpoint::refuted() const
{
    return {load, stored, 0, rowsBefore, storedHash, storedHash};
}

Checkpoint Checkpoint::uncounted() const
{
    return {load, stored, inDoubt, Uncounted, storedHash, sentHash};
}

QString Checkpoint::toText() const
{
    QString text = Version.toString();
    for (const auto number : Numbers)
        text += u'-' + QString::number(this->*number, Base);
    return text;
}

Result<Checkpoint> Checkpoint::fromText(const QString &text)
{
    QStringList words = text.split(u'-');
    bool isValid = words.takeFirst() == Version && std::cmp_equal(words.size(), Numbers.size());
    Checkpoint checkpoint;
    for (std::size_t i = 0; isValid && i < Numbers.size(); ++i)
        checkpoint.*Numbers[i] = words.takeFirst().toULongLong(&isValid, Base);
    if (!isValid) {
        return usageError(Tr::tr("“%1” is not a checkpoint of this release. Give the word that the "
                                 "interrupted load printed.")
                              .arg(text));
    }
    return checkpoint;
}

} // namespace thresher::clickhouse
