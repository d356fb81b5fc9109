#pragma once

#include "query/breakdown.h"

namespace thresher {

/// A row of a FieldList, ready to be painted. All its texts are plain.
struct FieldRow {
    enum class Kind {
        Field,
        Value,
        Note, ///< It stands for its field, if it has one.
        More, ///< Asks for more values.
    };

    Kind kind = Kind::Note;
    std::string field;
    std::string value;

    QString text;
    QString detail; ///< Quietly, after the text.
    QString count;
    QString errors;
    QString p99;
    QString toolTip;

    double share = 0; ///< The length of its bar, up to 1.
    double errorShare = 0; ///< Likewise, of a red bar over that.

    bool isNumeric = false; ///< Of the field.
    bool isSearchable = false; ///< The value is whole, and fits into the search box.
};

using FieldRows = std::vector<FieldRow>;

/// The fields whose names hold `part`, each with its commonest values or its percentiles.
FieldRows overviewRows(const FieldCatalogue &catalogue, const QString &part);

FieldRows valueRows(const Breakdown &breakdown);

/// "text · 12 distinct · in 80% of the events", and what is odd about the field.
QString fieldDescription(const FieldSummary &field, std::uint64_t events);

} // namespace thresher
