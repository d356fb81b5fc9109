#pragma once

#include "filter/filter.h"
#include "support/checks.h"

namespace thresher::test {

constexpr std::int64_t TenOClock = 1'772'359'200'000'000; // 2026-03-01T10:00:00Z

/// One event with fields of the test's choosing.
class Record final : public Parser {
public:
    Record(std::string_view raw, std::string_view message, std::vector<Field> fields = {})
        : event{.raw = raw,
                .message = message,
                .time = Timestamp::fromUtc(TenOClock),
                .level = Level::Warn}
        , m_fields(std::move(fields))
    {
    }

    bool passes(const QString &where)
    {
        const Filter filter = must(Filter::compile({where}));
        return filter.acceptsStamp(event.time, event.level)
               && filter.acceptsText(EventView(event, *this, "app.log", 1));
    }

    Result<const ParsedBlock *> parse(std::string_view) override { return failure({}); }
    std::span<const Field> fields(const Event &) override { return m_fields; }
    void recordTimesInto(TimeEvidence *) override {}

    Event event;

private:
    std::vector<Field> m_fields;
};

} // namespace thresher::test
