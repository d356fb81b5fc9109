#include "session/analyzer.h"

#include "jobs/discard.h"

namespace thresher {

Analyzer::Analyzer()
{
    connect(&m_job, &Job::progressed, this, &Analyzer::progressed);
    connect(&m_job, &Job::progressed, this, [this] {
        if (auto answer = m_provisional->take(); answer && m_isBehind)
            showProvisional(std::move(*answer));
    });
    connect(&m_curveJob, &Job::progressed, this, [this] {
        if (const auto curve = m_partialCurve->take())
            emit curveChanged(*curve);
    });
}

void Analyzer::setQuestion(const Question &question)
{
    if (question == m_question)
        return;
    const Job::Overtake overtake = overtakeFor(question);
    const bool isSameDocument = question.document && m_question.document
                                && question.document->id == m_question.document->id;
    m_question = question;
    if (!isSameDocument)
        forgetDocument();
    if (question.document)
        evaluate(QueryRunner::Extent::RowsAndCharts, overtake);
    setBehind(question.document != nullptr);
}

void Analyzer::cancel()
{
    m_job.cancel();
    setBehind(false);
}

Job::Overtake Analyzer::overtakeFor(const Question &next) const
{
    if (!m_isBehind || next.query.filters != m_question.query.filters
        || next.query.settings.view != m_question.query.settings.view) {
        return Job::Overtake::AtOnce;
    }
    return next.query.settings == m_question.query.settings ? Job::Overtake::Never
                                                            : Job::Overtake::WhenSettled;
}

void Analyzer::forgetDocument()
{
    m_job.cancel();
    m_curveJob.cancel();
    discardInBackground(std::move(m_curveInputs.first));
    discardInBackground(std::move(m_runner));
    m_runner = std::make_shared<QueryRunner>();
    publish({});
    emit curveChanged({});
}

/// While a log is followed, exact rows that are a little old are better than a guess.
bool Analyzer::wantsProvisionalAnswer() const
{
    return !m_answer || m_answer->document->isLoading() || m_answer->query != m_question.query;
}

void Analyzer::evaluate(QueryRunner::Extent extent, Job::Overtake overtake)
{
    m_provisional = std::make_shared<LatestValue<AnswerPointer>>();
    constexpr Steps AboutASecond = 500'000'000;
    ProvisionalRows interim{.fromSteps = AboutASecond};
    if (wantsProvisionalAnswer()) {
        interim.show = [question = m_question, provisional = m_provisional](QueryResult guess) {
            provisional->put(std::make_shared<const Answer>(
                Answer{std::move(guess), question.document, question.baseline}));
        };
    }
    m_job.start(
        [runner = m_runner, question = m_question, extent, interim](const Progress &progress) {
            return answerTo(question, *runner, extent, progress, interim);
        },
        [this, question = m_question](Result<AnswerPointer> found) {
            take(question, std::move(found));
        },
        overtake);
}

void Analyzer::take(const Question &answered, Result<AnswerPointer> answer)
{
    const bool isLatest = answered == m_question;
    if (isLatest)
        setBehind(false);
    if (!answer) {
        if (isLatest)
            emit failed(answer.error().message);
        return;
    }

    publish(std::move(*answer));
    // While a log loads, the cores are better spent on reading it.
    if (answered == m_question && !answered.document->isLoading()) {
        if (m_answer->isComplete)
            traceCurve();
        else
            evaluate(QueryRunner::Extent::AllViews, Job::Overtake::AtOnce);
    }
}

void Analyzer::showProvisional(AnswerPointer answer)
{
    // A curve of other events would take the cores and the memory that the exact answer needs.
    if (m_curveInputs.first && m_curveInputs.first->census() != answer->selection.census) {
        m_curveJob.cancel();
        discardInBackground(std::move(m_curveInputs.first));
    }
    publish(std::move(answer));
}

void Analyzer::publish(AnswerPointer answer)
{
    // The views let go of the old answer first, so that theirs is not the last hold on it.
    std::swap(m_answer, answer);
    if (!m_answer || !m_answer->isProvisional)
        m_lastExactQuery = m_answer ? std::optional(m_answer->query) : std::nullopt;
    emit answerChanged();
    discardInBackground(std::move(answer));
}

void Analyzer::setBehind(bool isBehind)
{
    if (std::exchange(m_isBehind, isBehind) != isBehind)
        emit behindChanged();
}

void Analyzer::traceCurve()
{
    const std::pair inputs(m_answer->vectors, m_question.query.settings.cluster.linkage);
    if (inputs == m_curveInputs)
        return;
    discardInBackground(std::exchange(m_curveInputs, inputs).first);

    m_partialCurve = std::make_shared<LatestValue<ThresholdCurve>>();
    m_curveJob.start(
        [inputs, partial = m_partialCurve](const Progress &progress) {
            return traceThresholdCurve(*inputs.first, inputs.second, progress,
                                       [&](const ThresholdCurve &soFar) { partial->put(soFar); });
        },
        [this](const Result<ThresholdCurve> &curve) {
            emit curveChanged(curve.value_or(ThresholdCurve()));
        });
}

} // namespace thresher
