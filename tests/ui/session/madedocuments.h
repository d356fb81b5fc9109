#pragma once

#include "analysis/madelogs.h"
#include "session/answer.h"
#include "sources/logsource.h"

namespace thresher::test {

inline DocumentPointer documentOf(LogPointer log)
{
    return std::make_shared<const Document>(Document{.source = sourceOf(std::move(log))});
}

inline AnswerPointer answerOf(const Question &question)
{
    QueryRunner runner;
    return must(answerTo(question, runner, QueryRunner::Extent::AllViews));
}

} // namespace thresher::test
