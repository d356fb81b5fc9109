#pragma once

#include "format/structured/jsonrecord.h"

#include <optional>

namespace thresher::parsing {

/// What container runtimes and their tools write around each line of a program.
enum class Wrapper {
    Docker, ///< `{"log":"cart saved\n","stream":"stdout","time":"2026-03-01T10:00:00.1Z"}`
    Cri, ///< `2026-03-01T10:00:00.1Z stdout F cart saved`
    Compose, ///< `cart-1  | cart saved`
    Pod, ///< `[pod/cart-7cfd7bf68f-nk5kr/app] cart saved`
    Name, ///< `[cart] cart saved`
};

/// A line of one stream, or a part of a long one.
struct Wrapped {
    std::string_view stream;
    std::string_view time; ///< Empty if the wrapper has none.
    std::string_view text; ///< Padded, and without its line end.
    bool isPartial = false;
};

/// Takes one kind of wrapper off lines. It belongs to one thread.
class Unwrapper {
public:
    Unwrapper(Wrapper wrapper, TextArena &arena)
        : m_wrapper(wrapper)
        , m_flattener(arena)
    {
    }

    /// `line` must be padded.
    std::optional<Wrapped> unwrap(std::string_view line);

private:
    std::optional<Wrapped> unwrapDocker(std::string_view line);

    Wrapper m_wrapper;
    JsonFlattener m_flattener;
    Record m_record;
};

/// Whether `line`, which need be neither clean nor padded, starts as `wrapper` does.
bool startsWithWrapper(std::string_view line, Wrapper wrapper);

/// Whether `line` is surely Compose's, and no row of a table such as `web-1 | INFO | up`.
bool isSurelyOfCompose(std::string_view line, const Wrapped &wrapped);

/// What the replicas of one program have in common: `cart` for `cart-1` and `cart-2`.
std::string serviceOf(std::string_view stream, Wrapper wrapper);

void appendStreamFields(std::string_view stream, Wrapper wrapper, std::vector<Field> &fields);

} // namespace thresher::parsing
