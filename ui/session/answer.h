#pragma once

#include "query/commandline.h"
#include "session/document.h"

namespace thresher {

/// All that the rows on screen depend on.
struct Question {
    DocumentPointer document;
    DocumentPointer baseline; ///< Null, or a log that was reduced to shapes in the same way.
    Query query;

    QuerySources sources() const
    {
        return {document->source, baseline ? baseline->source : nullptr};
    }

    bool operator==(const Question &) const = default;
};

/// A query's result, with the documents that it was asked of.
struct Answer : QueryResult {
    DocumentPointer document;
    DocumentPointer baseline;

    /// The files and folders of both documents.
    QStringList paths() const
    {
        QStringList all = document->origin.paths;
        if (document->commandRun)
            all << document->opened.inputs.front().origin;
        return baseline ? all + baseline->origin.paths : all;
    }

    /// The document's source or the baseline's, if `log` is its log. Otherwise null.
    EventSourcePointer sourceOf(const LogPointer &log) const
    {
        for (const EventSourcePointer &source : {sources.current, sources.baseline}) {
            if (source && log && source->log() == log)
                return source;
        }
        return {};
    }

    /// For a document that was opened from paths.
    CommandLine command() const
    {
        return CommandLine::of(*this, document->origin.paths,
                               baseline ? baseline->origin.paths : QStringList());
    }
};

using AnswerPointer = std::shared_ptr<const Answer>;

[[nodiscard]] inline Result<AnswerPointer> answerTo(const Question &question, QueryRunner &runner,
                                                    QueryRunner::Extent extent,
                                                    const Progress &progress = {},
                                                    const ProvisionalRows &interim = {})
{
    ASSIGN_OR_RETURN(QueryResult result,
                     runner.run(question.sources(), question.query, extent, progress, interim));
    return std::make_shared<const Answer>(
        Answer{std::move(result), question.document, question.baseline});
}

} // namespace thresher
