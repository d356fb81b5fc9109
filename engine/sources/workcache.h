#pragma once

#include "core/progress.h"

#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <typeindex>

namespace thresher {

/// One step of a computation, which is redone only when its inputs change. Large inputs are
/// shared pointers to constant values, so comparing them costs nothing.
template <typename Value, typename... Inputs>
class Stage {
public:
    /// With a `progress` that cancels at once, this succeeds only if the value is at hand.
    template <typename Compute>
    Result<Value> get(const Inputs &...inputs, const Progress &progress, Compute compute)
    {
        if (m_inputs != std::tie(inputs...)) {
            RETURN_IF_ERROR(progress.report({}));
            ASSIGN_OR_RETURN(m_value, Result<Value>(compute()));
            m_inputs.emplace(inputs...);
        }
        return m_value;
    }

private:
    std::optional<std::tuple<Inputs...>> m_inputs;
    Value m_value;
};

/// Where sources and views, which are immutable, keep their stages from one query to the next.
/// It belongs to one thread at a time.
class WorkCache {
public:
    /// The one object of a type that its user defines, made at the first call.
    template <typename Work>
    Work &get()
    {
        std::shared_ptr<void> &work = m_work[typeid(Work)];
        if (!work)
            work = std::make_shared<Work>();
        return *static_cast<Work *>(work.get());
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> m_work;
};

} // namespace thresher
