#include "templates/folding.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <optional>
#include <span>

namespace thresher {
namespace {

constexpr std::size_t MostWordsOfAName = 5;
constexpr std::size_t MostTermsOfAValue = 48;
/// `<*> retries=<*>`
constexpr std::size_t SizeOfAPair = 4;
/// Among so many keys, one more does not make another statement.
constexpr std::ptrdiff_t KeysOfARecord = 6;

/// Some terms in a row, which may be one value.
class Stretch {
public:
    void add(Symbol symbol)
    {
        const Role role = symbol.role();
        if (m_size++ == 0) {
            m_startsWithVariable = symbol.isVariable();
            m_startsWithLabel = role == Role::Word && !symbol.isCapitalised();
        } else if (symbol.followsSpace()) {
            m_isGlued = false;
            m_isList &= m_endsWithComma;
            m_hasLooseMark |= role == Role::Mark && !symbol.isMark('(') && !symbol.isMark('[');
        }
        m_endsWithComma = symbol.isMark(',');
        m_depth +=
            symbol.isMark('(') + symbol.isMark('[') - symbol.isMark(')') - symbol.isMark(']');
        m_crossesBrackets |= m_depth < 0;
        ++m_counts[static_cast<std::size_t>(role)];
    }

    /// The least free role of a variable that may stand for it.
    std::optional<Role> roleThatTakes(bool isInRecord) const
    {
        const std::size_t words = count(Role::Word) + count(Role::Name);
        const std::size_t variables = count(Role::Value) + count(Role::Slot);
        const std::size_t wording = count(Role::Wording) + count(Role::Fixed);
        if (m_depth != 0 || m_crossesBrackets)
            return {};
        if (count(Role::Key) > 0) {
            const bool isPair = m_size == SizeOfAPair && m_startsWithVariable && variables == 2;
            return isInRecord && isPair ? std::optional(Role::Value) : std::nullopt;
        }
        // `<*> (<*>)`, `~<*>`
        if (words + wording == 0)
            return variables > 0 && !m_hasLooseMark ? std::optional(Role::Value) : std::nullopt;
        // `myhost:<*>`
        if (m_isGlued && variables > 0 && count(Role::Fixed) == 0)
            return Role::Value;
        // `target <*>` says what the value is.
        if (m_startsWithLabel && variables > 0)
            return {};
        // `ca::client-ca`, `ann, bo, cy`, `bo li`
        const bool isName =
            wording + count(Role::Value) == 0 && (m_isList || m_size <= MostWordsOfAName);
        return isName || (m_isGlued && words + wording > 1) ? std::optional(Role::Slot)
                                                            : std::nullopt;
    }

    /// Whether no variable may stand for it, however it goes on.
    bool isHopeless() const
    {
        const bool hasWording = count(Role::Wording) + count(Role::Fixed) > 0;
        return m_crossesBrackets
               || (m_size > SizeOfAPair && (count(Role::Key) > 0 || (hasWording && !m_isGlued)));
    }

private:
    std::size_t count(Role role) const { return m_counts[static_cast<std::size_t>(role)]; }

    std::array<std::size_t, static_cast<std::size_t>(Role::Slot) + 1> m_counts{};
    std::size_t m_size = 0;
    int m_depth = 0;
    bool m_crossesBrackets = false;
    bool m_startsWithVariable = false;
    bool m_startsWithLabel = false;
    bool m_hasLooseMark = false;
    bool m_endsWithComma = false;
    bool m_isGlued = true;
    bool m_isList = true;
};

class Folder {
public:
    void noteVariables(const Skeleton &skeleton)
    {
        if (std::ranges::none_of(skeleton.symbols, &Symbol::isConstantWord)
            || std::ranges::none_of(skeleton.symbols, &Symbol::isVariable))
            return;
        m_contexts.read(skeleton);
        for (std::size_t at = 0; at < skeleton.symbols.size(); ++at) {
            if (skeleton.symbols[at].isVariable()) {
                m_openings.insert(m_contexts.before(at));
                m_variables[m_contexts.around(at)] = skeleton.symbols[at].role();
            }
        }
    }

    void foldFirstLongerValue(Skeleton &skeleton)
    {
        m_contexts.read(skeleton);
        const bool isRecord =
            std::ranges::count(skeleton.symbols, Role::Key, &Symbol::role) > KeysOfARecord;
        for (std::size_t start = 0; start < skeleton.symbols.size(); ++start) {
            if (m_openings.contains(m_contexts.before(start)) && foldAt(skeleton, start, isRecord))
                return;
        }
    }

private:
    bool foldAt(Skeleton &skeleton, std::size_t start, bool isRecord) const
    {
        std::vector<Symbol> &symbols = skeleton.symbols;
        const std::size_t longest = std::min(MostTermsOfAValue, symbols.size() - 1 - start);
        Stretch stretch;
        stretch.add(symbols[start]);
        for (std::size_t length = 2; length <= longest && !stretch.isHopeless(); ++length) {
            stretch.add(symbols[start + length - 1]);
            // A pair at the very end is as often the mark of another statement.
            const bool isInside = start + length + 1 < symbols.size();
            const std::optional<Role> needed = stretch.roleThatTakes(isRecord && isInside);
            if (!needed)
                continue;
            const auto variable = m_variables.find(m_contexts.around(start, length));
            if (variable != m_variables.end() && variable->second >= *needed) {
                symbols[start] = symbols[start].as(variable->second);
                symbols.erase(symbols.begin() + start + 1, symbols.begin() + start + length);
                return true;
            }
        }
        return false;
    }

    absl::flat_hash_set<Hash> m_openings; ///< All that precedes some variable.
    absl::flat_hash_map<Hash, Role> m_variables; ///< By their contexts.
    Contexts m_contexts;
};

} // namespace

Result<> foldLongerValues(Skeletons &skeletons)
{
    Folder folder;
    RETURN_IF_ERROR(skeletons.forEach(
        [&](const Skeleton &skeleton, std::uint32_t) { folder.noteVariables(skeleton); }));
    return skeletons.forEach(
        [&](Skeleton &skeleton, std::uint32_t) { folder.foldFirstLongerValue(skeleton); });
}

} // namespace thresher
