#include "core/text.h"
#include "filter/filter.h"

using namespace thresher;

/// The first line is the expression, and the rest is the text that it searches.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString input = toQString({reinterpret_cast<const char *>(data), size});
    const QString expression = input.section(u'\n', 0, 0);
    const std::string text = input.section(u'\n', 1).toStdString();

    if (const Result<Filter> filter = Filter::compile({expression})) {
        const char *previousEnd = text.data();
        for (const std::string_view hit : filter->hits(text)) {
            if (hit.empty() || hit.data() < previousEnd)
                std::abort();
            previousEnd = hit.data() + hit.size();
        }
        if (previousEnd > text.data() + text.size())
            std::abort();

        // Beside itself, it still says the same of any text.
        const Result<Filter> twice = Filter::compile({joinSearches(expression, expression)});
        const UnparsedEvent event{Timestamp(), Level::Warn, text};
        if (twice && expression == expression.trimmed()
            && twice->acceptsUnparsed(event) != filter->acceptsUnparsed(event))
            std::abort();
    } else {
        const std::optional<SearchMistake> mistake = mistakeIn(expression);
        if (!mistake || mistake->length == 0
            || mistake->start + mistake->length > expression.size())
            std::abort();
    }

    const Result<Filter> quoted = Filter::compile({searchTerm(expression)});
    if (!expression.isEmpty() && (!quoted || quoted->hits(expression.toStdString()).empty()))
        std::abort();
    return 0;
}
