#pragma once

#include "archive/coding/counters.h"

#include <QtGlobal>

namespace thresher::archive {

/// The fast way to predict bits: from the counter of one context. Contexts that share a place in
/// the table share the counter. It has the calls of MixingPredictor.
class DirectPredictor {
public:
    DirectPredictor(std::size_t /*symbolCount*/, unsigned /*stageCount*/,
                    std::size_t /*groupCount*/)
        : m_table(indexBits)
    {
    }

    void select(std::uint64_t context, unsigned /*stage*/, std::size_t /*group*/)
    {
        m_nodes = m_table.nodesOf(context);
    }

    template <typename Coder>
    Q_ALWAYS_INLINE bool code(Coder &coder, unsigned node, bool bit)
    {
        Counter &counter = m_nodes[node];
        bit = coder.code(counter.probability(), bit);
        counter.learn(bit);
        return bit;
    }

private:
    /// A table that stays in the processor's cache is twice as fast, and hardly packs worse.
    static constexpr unsigned indexBits = 16;

    CounterTable m_table;
    Counter *m_nodes = nullptr;
};

} // namespace thresher::archive
