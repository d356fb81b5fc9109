#pragma once

#include "archive/coding/valuecontexts.h"

#include <QtGlobal>

#include <span>

namespace thresher::archive {

/// Codes a block's values in the order of the text, each by its column's plan.
///
/// `Coder` is BitEncoder or BitDecoder, and `Contexts` is FastContexts or BestContexts. `Index`
/// tells an encoder where a value is in a list: `add(list, value, place)` notes a place, and
/// `find(list, value, recall)` gives one, if there is any.
template <typename Coder, typename Contexts, typename Index>
class ValueModel {
public:
    ValueModel(Coder coder, std::span<const ColumnPlan> plans, std::size_t valueCount)
        : m_coder(std::move(coder))
        , m_plans(plans)
        , m_forecaster(plans.size(), Contexts::memoryBits)
        , m_contexts(plans.size())
        , m_predictor(valueCount, StageCount, plans.size())
        , m_lists(plans.size() + 1)
        , m_lastWays(plans.size())
    {
    }

    Coder &coder() { return m_coder; }

    std::uint64_t code(std::uint32_t column, std::uint64_t value)
    {
        const ColumnPlan &plan = m_plans[column];
        m_column = column;
        m_forecaster.predict(column, plan);
        m_contexts.begin(column, plan, m_forecaster);
        if (!codeGuess(plan, value) && !codeRecall(plan, value))
            codeDifference(plan, value);
        m_forecaster.learn(column, value);
        m_contexts.learn(value, m_outcome);
        m_lastWays[column] = m_outcome.way;
        return value;
    }

    /// Follows the coding of each value that is the number of a template.
    void noteTemplate(std::uint64_t index) { m_forecaster.noteTemplate(index); }

private:
    /// Each guess has a stage before these.
    enum Stage : unsigned {
        IsRecalled = ColumnPlan::maximumGuesses,
        PlaceLength,
        PlaceBits,
        DifferenceLength,
        DifferenceBits,
        DifferenceSign,
        StageCount,
    };

    static constexpr unsigned modelledDistanceBits = 2;
    static constexpr unsigned lengthCount = 65;

    void ask(const Question &question)
    {
        m_predictor.select(m_contexts.of(question), question.stage, m_column);
    }

    Q_ALWAYS_INLINE bool codeBit(unsigned node, bool bit)
    {
        return m_predictor.code(m_coder, node, bit);
    }

    /// How the last value of this column, and the last of any, were coded.
    unsigned recentWays() const { return m_lastWays[m_column] << 2 | m_outcome.way; }

    bool codeGuess(const ColumnPlan &plan, std::uint64_t &value)
    {
        for (unsigned guess = 0; guess < plan.guessCount; ++guess) {
            const Forecaster::Forecast &forecast = m_forecaster.forecast(guess);
            const unsigned agreeing = guessesOf(plan, forecast.value);
            const bool isFirstToOffer = (agreeing & -agreeing) == 1U << guess;
            if (!isFirstToOffer)
                continue;
            ask({guess, recentWays() << 6 | agreeing << 3 | forecast.confidence, forecast.value});
            if (codeBit(0, value == forecast.value)) {
                value = forecast.value;
                m_outcome = {guess == 0 ? Outcome::FirstGuess : Outcome::LaterGuess, guess};
                return true;
            }
        }
        return false;
    }

    /// A bit for each guess that offers `value`.
    unsigned guessesOf(const ColumnPlan &plan, std::uint64_t value) const
    {
        unsigned guesses = 0;
        for (unsigned guess = 0; guess < plan.guessCount; ++guess) {
            const Forecaster::Forecast &forecast = m_forecaster.forecast(guess);
            guesses |= unsigned((forecast.confidence != 0) & (forecast.value == value)) << guess;
        }
        return guesses;
    }

    bool codeRecall(const ColumnPlan &plan, std::uint64_t &value)
    {
        const std::vector<std::uint64_t> &list = m_lists[plan.list];
        if (plan.recall == Recall::Never || list.empty())
            return false;
        const std::optional<std::size_t> found = m_index.find(plan.list, value, plan.recall);
        ask({IsRecalled, recentWays() << 3 | m_forecaster.forecast(0).confidence});
        if (!codeBit(0, found.has_value()))
            return false;

        const bool isFromEnd = plan.recall == Recall::FromEnd;
        const auto turned = [&](std::size_t place) {
            return isFromEnd ? list.size() - 1 - place : place;
        };
        const std::uint64_t number = codeNumber(PlaceLength, turned(found.value_or(0)), 0,
                                                isFromEnd ? modelledDistanceBits : 63);
        value = list[turned(std::min<std::uint64_t>(number, list.size() - 1))];
        if (isFromEnd)
            addToList(plan.list, value);
        m_outcome = {Outcome::Recalled, number};
        return true;
    }

    void codeDifference(const ColumnPlan &plan, std::uint64_t &value)
    {
        const Forecaster::Forecast &forecast = m_forecaster.forecast(plan.base);
        const std::uint64_t base =
            forecast.confidence ? forecast.value : m_forecaster[registerOf(m_column, Aspect::Last)];
        std::uint64_t difference = codeNumber(DifferenceLength, magnitude(value - base),
                                              plan.usualLength, plan.modelledBits);
        if (difference != 0) {
            ask({DifferenceSign, bitLength(difference)});
            if (codeBit(0, isNegative(value - base)))
                difference = -difference;
        }
        value = base + difference;
        if (plan.list != 0)
            addToList(plan.list, value);
        m_outcome = {Outcome::Difference, magnitude(difference)};
    }

    void addToList(std::uint32_t list, std::uint64_t value)
    {
        m_index.add(list, value, m_lists[list].size());
        m_lists[list].push_back(value);
    }

    /// The bit length, and then the bits below the top one, from the highest.
    std::uint64_t codeNumber(Stage lengthStage, std::uint64_t number, unsigned usualLength,
                             unsigned modelledBits)
    {
        ask({lengthStage});
        const unsigned excess =
            codeLength((bitLength(number) + lengthCount - usualLength) % lengthCount);
        const unsigned length = (usualLength + excess) % lengthCount;
        if (length == 0)
            return 0;
        unsigned remaining = length - 1;
        const unsigned noise = remaining - std::min(remaining, modelledBits);
        std::uint64_t known = 1;
        while (remaining > noise) {
            const unsigned count = std::min(remaining - noise, 4U);
            remaining -= count;
            ask({lengthStage + 1, known << 7 | length});
            known = known << count | codeTree(0, count, number >> remaining);
        }
        while (remaining > 0) {
            const unsigned count = std::min(remaining, 32U);
            remaining -= count;
            known = known << count | m_coder.codeRaw(count, number >> remaining);
        }
        return known;
    }

    /// The eights in unary and the rest in binary, so that short lengths take few decisions.
    unsigned codeLength(unsigned length)
    {
        unsigned eights = 0;
        while (eights < 64 && codeBit(eights, length >= eights + 8))
            eights += 8;
        return eights == 64 ? eights : eights + codeTree(eights, 3, length);
    }

    /// The lowest `count` bits of `bits`, with a node for each prefix of them.
    Q_ALWAYS_INLINE unsigned codeTree(unsigned firstNode, unsigned count, std::uint64_t bits)
    {
        unsigned node = 1;
        for (unsigned shift = count; shift-- > 0;)
            node = 2 * node + codeBit(firstNode + node, bits >> shift & 1);
        return node - (1U << count);
    }

    Coder m_coder;
    std::span<const ColumnPlan> m_plans;
    Forecaster m_forecaster;
    Contexts m_contexts;
    typename Contexts::Predictor m_predictor;
    std::vector<std::vector<std::uint64_t>> m_lists;
    Index m_index;
    std::vector<Outcome::Way> m_lastWays;
    std::uint32_t m_column = 0;
    Outcome m_outcome;
};

} // namespace thresher::archive
