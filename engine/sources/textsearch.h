#pragma once

#include "sources/eventsource.h"

namespace thresher {

/// The filters that read text. When the log has only grown, they read only what is new.
class TextSearch {
public:
    [[nodiscard]] Result<EventSetPointer> run(const LogFieldsPointer &fields,
                                              const Filters &filters, const Progress &progress);

    // Of the latest run.
    QStringList failedComparisons() const { return m_filter.failedComparisons(); }
    SearchAdvice advice() const { return m_filter.advice(m_log->fieldNames, m_found->size() == 0); }

private:
    bool continues(const Log &log) const;

    LogFieldsPointer m_fields;
    LogPointer m_log;
    QString m_search;
    std::vector<SlotFilter> m_values;
    Filter m_filter;
    EventSetPointer m_found;
};

} // namespace thresher
