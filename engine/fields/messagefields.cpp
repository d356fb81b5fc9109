#include "fields/messagefields.h"

#include "fields/messagereader.h"
#include "input/slice.h"
#include "input/spool.h"
#include "log/sourcetimes.h"

namespace thresher {
namespace {

/// For a census of all messages.
ScanSettings censusSettings(const ScanSettings &settings)
{
    return {.encoding = settings.encoding,
            .format = settings.format,
            .shape = settings.shape,
            .keep = Keep::Shapes,
            .threads = settings.threads,
            .blockSize = settings.blockSize,
            .shortcut = settings.shortcut};
}

Result<MessageFieldsPointer> fieldsOfCensus(const Log &log, const Progress &progress)
{
    ASSIGN_OR_RETURN(auto slotTable, SlotTable::mine(log.census, progress));
    return createMessageFields(std::move(slotTable), log.fieldNames);
}

/// The fields of the first events. Even a pipe keeps its first bytes for the scan that follows.
Result<QStringList> formatFieldsAtStart(const Input &input, const ScanSettings &settings,
                                        const Progress &progress)
{
    ASSIGN_OR_RETURN(std::string sample, sampleOf(*input.bytes, progress));
    ScanSettings brief = censusSettings(settings);
    brief.field = QStringLiteral("source");
    brief.threads = 1;
    ASSIGN_OR_RETURN(const LogPointer start,
                     Scanner({inputFromMemory(input.name, std::move(sample))}, brief).scan());
    return start->fieldNames;
}

} // namespace

bool WantedFields::needSlots(const QStringList &formatNames) const
{
    return isAll || std::ranges::any_of(names, [&](const QString &name) {
               return !name.isEmpty() && !formatNames.contains(name, Qt::CaseInsensitive);
           });
}

MessageFieldsPointer selfNamedFields()
{
    static const MessageFieldsPointer fields = *createMessageFields({}, {});
    return fields;
}

Result<MessageFieldsPointer> findMessageFields(const Log &log, const Progress &progress)
{
    if (log.settings.field == ScanSettings().field && log.settings.filter == FilterSettings())
        return fieldsOfCensus(log, progress);

    std::vector<Input> inputs;
    for (const Source &source : log.sources)
        inputs.emplace_back(source.input).bytes = slice(source.input.bytes, 0, source.size);
    ScanSettings settings = censusSettings(log.settings);
    settings.encoding.clear();
    ASSIGN_OR_RETURN(const LogPointer whole, scanToEnd({std::move(inputs)}, settings,
                                                       Scanner::Pipes::ReturnEarly, progress));
    return fieldsOfCensus(*whole, progress);
}

Result<> prepareFields(std::vector<Input> &inputs, ScanSettings &settings, WantedFields wanted,
                       Scanner::Pipes pipes, const Progress &progress)
{
    ASSIGN_OR_RETURN(const Filter filter, Filter::compile(settings.filter, settings.format));
    wanted.names << filter.fieldNames() << settings.field << settings.byField;
    if (!wanted.needSlots(builtInFields()) || inputs.empty())
        return {};
    settings.messageFields = selfNamedFields();
    const bool mayLookAhead =
        pipes == Scanner::Pipes::WaitForEnd || !inputs.front().bytes->isOpenPipe();
    if (!wanted.isAll && mayLookAhead) {
        // An input that cannot be read is for the scan to report.
        const Result<QStringList> known = formatFieldsAtStart(inputs.front(), settings, progress);
        if (known && !wanted.needSlots(*known))
            return {};
    }

    for (Input &input : inputs) {
        if (!input.bytes->canReadAgain())
            input.bytes = spooled(input.bytes);
    }
    ASSIGN_OR_RETURN(const LogPointer whole,
                     scanToEnd({inputs}, censusSettings(settings), pipes, progress));
    ASSIGN_OR_RETURN(settings.messageFields, fieldsOfCensus(*whole, progress));
    return {};
}

} // namespace thresher
