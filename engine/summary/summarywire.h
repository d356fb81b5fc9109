#pragma once

#include "archive/coding/wire.h"
#include "core/level.h"
#include "core/timestamp.h"
#include "shape/textstore.h"
#include "summary/wordfilter.h"

#include <QDate>

#include <bitset>

namespace thresher {

// These two have the same calls, so that one function lists the members of a value for both.

template <typename Value>
concept WireNumber = std::is_integral_v<Value> || std::is_enum_v<Value>;

class SummaryWriter {
public:
    const std::string &bytes() const { return m_bytes; }

    template <WireNumber Number>
    void value(Number number)
    {
        archive::appendVarint(m_bytes, static_cast<std::uint64_t>(number));
    }

    template <WireNumber Number>
    void upTo(Number number, std::type_identity_t<Number>)
    {
        value(number);
    }

    void value(Timestamp time) { value(time.bits()); }
    void value(QDate date) { value(date.toJulianDay()); }
    void value(std::bitset<LevelCount> levels) { value(levels.to_ullong()); }
    void value(std::string_view text) { archive::appendSection(m_bytes, text); }
    void value(const QString &text) { value(text.toStdString()); }
    void value(const WordFilter &words);

    /// As its distance from `earlier`, which compresses well where times are evenly spaced.
    void after(Timestamp time, Timestamp earlier) { value(time.bits() - earlier.bits()); }

    template <typename List, typename Visit>
    void list(const List &items, Visit visit)
    {
        value(items.size());
        for (const auto &item : items)
            visit(item);
    }

    void require(bool) {}

private:
    std::string m_bytes;
};

/// Reads bytes that cannot be trusted. Nothing that it has read counts unless it stays sound.
class SummaryReader {
public:
    explicit SummaryReader(std::string_view bytes)
        : m_wire(bytes)
    {
    }

    bool isSound() const { return m_meetsRequirements && m_wire.isSound(); }
    /// Keeps the text behind the views that were read.
    std::shared_ptr<const void> storage() const { return m_texts; }

    template <WireNumber Number>
    void value(Number &number)
    {
        number = static_cast<Number>(next());
    }

    template <WireNumber Number>
    void upTo(Number &number, std::type_identity_t<Number> most)
    {
        const std::uint64_t wide = next();
        require(wide <= static_cast<std::uint64_t>(most));
        number = isSound() ? static_cast<Number>(wide) : Number();
    }

    void value(Timestamp &time) { time = Timestamp::fromBits(next()); }
    void value(QDate &date) { date = QDate::fromJulianDay(static_cast<qint64>(next())); }
    void value(std::bitset<LevelCount> &levels) { levels = next(); }
    void value(std::string_view &text) { text = m_texts->store(m_wire.section()); }
    void value(std::string &text) { text = m_wire.section(); }
    void value(QString &text);
    void value(WordFilter &words);

    void after(Timestamp &time, Timestamp earlier)
    {
        time = Timestamp::fromBits(earlier.bits() + next());
    }

    /// The count may be any, so room is made for one item at a time.
    template <typename List, typename Visit>
    void list(List &items, Visit visit)
    {
        for (std::uint64_t count = next(); count > 0 && isSound(); --count)
            visit(items.emplace_back());
    }

    void require(bool holds) { m_meetsRequirements = m_meetsRequirements && holds; }

private:
    std::uint64_t next();

    archive::WireReader m_wire;
    std::shared_ptr<TextStore> m_texts = std::make_shared<TextStore>();
    bool m_meetsRequirements = true;
};

} // namespace thresher
