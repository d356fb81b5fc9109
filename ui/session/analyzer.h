#pragma once

#include "analysis/thresholdcurve.h"
#include "jobs/job.h"
#include "jobs/latestvalue.h"
#include "session/answer.h"

namespace thresher {

/// Keeps an answer up to date with its question, in the background. The chosen view comes first,
/// then what the other views have, and last the curve of cluster count against threshold. Clusters
/// that take long are preceded by a provisional answer, during which it is still behind.
class Analyzer : public QObject {
    Q_OBJECT

public:
    Analyzer();

    /// The answer stays until the next is there, unless the document is another.
    void setQuestion(const Question &question);
    void cancel();

    /// Null before the first answer about a document.
    const AnswerPointer &answer() const { return m_answer; }

    /// Whether the rows on screen are about to be replaced.
    bool isBehind() const { return m_isBehind; }
    /// Whether any part of the answer is still to come. The curve does not count.
    bool isBusy() const { return m_job.isBusy(); }

    /// That of the latest answer that was no guess.
    const std::optional<Query> &lastExactQuery() const { return m_lastExactQuery; }

signals:
    void answerChanged();
    void curveChanged(const thresher::ThresholdCurve &curve);
    void behindChanged();
    void progressed(const thresher::Progress::State &state);
    void failed(const QString &message);

private:
    Job::Overtake overtakeFor(const Question &next) const;
    void forgetDocument();
    bool wantsProvisionalAnswer() const;
    void evaluate(QueryRunner::Extent extent, Job::Overtake overtake);
    void take(const Question &answered, Result<AnswerPointer> answer);
    void showProvisional(AnswerPointer answer);
    void publish(AnswerPointer answer);
    void setBehind(bool isBehind);
    void traceCurve();

    Question m_question;
    AnswerPointer m_answer;
    std::optional<Query> m_lastExactQuery;
    bool m_isBehind = false;
    std::shared_ptr<QueryRunner> m_runner; ///< Used by m_job's work alone.
    std::shared_ptr<LatestValue<AnswerPointer>> m_provisional; ///< From the latest request.
    Job m_job;

    std::pair<VectorsPointer, Linkage> m_curveInputs;
    std::shared_ptr<LatestValue<ThresholdCurve>> m_partialCurve;
    Job m_curveJob;
};

} // namespace thresher
