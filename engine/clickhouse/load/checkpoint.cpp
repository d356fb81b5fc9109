#include "clickhouse/load/checkpoint.h"

#include "core/tr.h"

#include <QStringList>

#include <array>

namespace thresher::clickhouse {

namespace {

constexpr int Base = 36;
constexpr std::array Numbers = {&Checkpoint::load,       &Checkpoint::stored,
                                &Checkpoint::inDoubt,    &Checkpoint::rowsBefore,
                                &Checkpoint::storedHash, &Checkpoint::sentHash};
constexpr std::array NumbersOfMark = {&SourceMark::node,     &SourceMark::headSize,
                                      &SourceMark::headHash, &SourceMark::offset,
                                      &SourceMark::tailHash, &SourceMark::events};

// Version 1 is the Numbers. Version 2 goes on with the table's hash and the places, each of which
// is whether it is closed, its events in doubt, its stored mark and, with any in doubt, the other.
// `Value` is const for writing.
template <typename Value, typename Visit>
void visitPlace(Value &place, Visit visit)
{
    visit(place.isClosed);
    visit(place.inDoubt);
    for (const auto number : NumbersOfMark)
        visit(place.stored.*number);
    if (place.inDoubt == 0)
        return;
    for (const auto number : NumbersOfMark)
        visit(place.sent.*number);
}

Checkpoint settledAs(Checkpoint checkpoint, bool hasArrived)
{
    if (hasArrived) {
        checkpoint.stored += checkpoint.inDoubt;
        checkpoint.storedHash = checkpoint.sentHash;
    }
    checkpoint.inDoubt = 0;
    checkpoint.sentHash = checkpoint.storedHash;
    if (!checkpoint.following)
        return checkpoint;
    for (SourcePlace &place : checkpoint.following->places) {
        const SourceMark mark = hasArrived ? place.sent : place.stored;
        place = {mark, mark, 0, place.isClosed && (hasArrived || place.inDoubt == 0)};
    }
    return checkpoint;
}

} // namespace

Checkpoint Checkpoint::confirmed() const
{
    return settledAs(*this, true);
}

Checkpoint Checkpoint::refuted() const
{
    return settledAs(*this, false);
}

Checkpoint Checkpoint::uncounted() const
{
    Checkpoint checkpoint = *this;
    checkpoint.rowsBefore = Uncounted;
    return checkpoint;
}

QString Checkpoint::toText() const
{
    QString text = QString::number(following ? 2 : 1);
    const auto write = [&](std::uint64_t number) { text += u'-' + QString::number(number, Base); };
    for (const auto number : Numbers)
        write(this->*number);
    if (following) {
        write(following->tableHash);
        write(following->places.size());
        for (const SourcePlace &place : following->places)
            visitPlace(place, write);
    }
    return text;
}

Result<Checkpoint> Checkpoint::fromText(const QString &text)
{
    QStringList words = text.split(u'-');
    const QString version = words.takeFirst();
    bool isValid = version == u"1" || version == u"2";
    const auto read = [&]<typename Number>(Number &number) {
        isValid = isValid && !words.isEmpty();
        if (isValid)
            number = static_cast<Number>(words.takeFirst().toULongLong(&isValid, Base));
    };
    Checkpoint checkpoint;
    for (const auto number : Numbers)
        read(checkpoint.*number);
    if (version == u"2") {
        Following &following = checkpoint.following.emplace(Following{});
        std::uint64_t count = 0;
        read(following.tableHash);
        read(count);
        while (isValid && following.places.size() < count) {
            SourcePlace &place = following.places.emplace_back();
            visitPlace(place, read);
            if (place.inDoubt == 0)
                place.sent = place.stored;
        }
    }
    if (!isValid || !words.isEmpty()) {
        return usageError(Tr::tr("“%1” is not a checkpoint of this release. Give the word that the "
                                 "interrupted load printed.")
                              .arg(text));
    }
    return checkpoint;
}

} // namespace thresher::clickhouse
