#include "templates/routes.h"

#include "core/outcomewords.h"
#include "shape/characters.h"
#include "shape/valuemask.h"
#include "templates/skeletons.h"
#include "templates/wording.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace thresher {
namespace {

/// So many different parts after one prefix are more than a service has pages there.
constexpr std::size_t MembersOfACrowd = 16;
/// Fewer will do after a plural, as in `/tags/`.
constexpr std::size_t MembersOfACollection = 8;
constexpr int DeepestPart = 16;

/// A request whose path is read part by part, from the left.
struct RequestPath {
    std::size_t shape = 0;
    std::string route; ///< What has been read, with its names masked.
    std::string_view unread; ///< Empty, or from a slash on.
    bool hasNames = false;

    std::string_view part() const { return unread.substr(1, unread.find('/', 1) - 1); }
    std::string_view afterPart() const { return unread.substr(1 + part().size()); }
};

/// The paths that agree up to the part that is being read.
class Siblings {
public:
    void add(const RequestPath &path)
    {
        m_pathsOfPart[path.part()].insert(path.afterPart());
        if (path.afterPart().size() > 1 && !path.afterPart().starts_with("/\xFF"))
            m_partsBefore[path.afterPart()].insert(path.part());
    }

    bool makeNameOf(const RequestPath &path) const
    {
        const std::string_view route = path.route;
        const std::string_view parent = route.substr(route.rfind('/') + 1);
        if (path.part().empty() || isRoot(route, parent))
            return false;
        const bool isCollection = parent.ends_with('s');
        // `/users/ann/orders`, `/users/bo/orders` and `/users/cy/orders`
        const auto alike = m_partsBefore.find(path.afterPart());
        if (isCollection && alike != m_partsBefore.end() && alike->second.size() >= ValuesOfASlot)
            return true;
        // `/blog/tags` has more paths below it than `/blog` has parts, so it is a section.
        const bool isSection = m_pathsOfPart.at(path.part()).size() > m_pathsOfPart.size();
        return m_pathsOfPart.size() >= (isCollection ? MembersOfACollection : MembersOfACrowd)
               && (isCollection || !isSection) && !namesAction(path.part());
    }

private:
    /// What follows `/`, `/api` or `/api/v2` is a resource, however many there are.
    static bool isRoot(std::string_view route, std::string_view parent)
    {
        const bool isVersion = parent.size() > 1 && parent[0] == 'v' && isAsciiDigit(parent[1]);
        return route.empty() || isVersion || isAnyOf(parent, {"api", "rest"});
    }

    /// `/users/login` is no user.
    static bool namesAction(std::string_view part)
    {
        return isCommonWord(part) || isAnyOf(part, {"edit", "list", "me", "search"});
    }

    using TextSets = absl::flat_hash_map<std::string_view, absl::flat_hash_set<std::string_view>>;

    TextSets m_pathsOfPart; ///< What follows each part.
    TextSets m_partsBefore; ///< The reverse.
};

void readNextParts(std::span<RequestPath> paths)
{
    absl::flat_hash_map<std::string, Siblings> siblings;
    for (const RequestPath &path : paths)
        siblings[path.route].add(path);
    for (RequestPath &path : paths) {
        const bool isName = siblings[path.route].makeNameOf(path);
        path.route.append(1, '/').append(isName ? "\xFF" : path.part());
        path.hasNames |= isName;
        path.unread = path.afterPart();
    }
}

} // namespace

std::vector<RoutedShape> learnRoutes(std::span<const std::string_view> shapes)
{
    std::vector<RequestPath> paths;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        if (const std::string_view target = requestTarget(shapes[index]); !target.empty())
            paths.push_back({.shape = index, .unread = target.substr(0, target.find('?'))});
    }
    std::span unfinished(paths);
    for (int depth = 0; depth < DeepestPart && !unfinished.empty(); ++depth) {
        readNextParts(unfinished);
        const auto finished = std::ranges::partition(
            unfinished, [](const RequestPath &path) { return !path.unread.empty(); });
        unfinished = unfinished.first(unfinished.size() - finished.size());
    }

    std::vector<RoutedShape> routed;
    for (const RequestPath &path : paths) {
        if (!path.hasNames)
            continue;
        const std::string_view shape = shapes[path.shape];
        std::string text(shape.substr(0, shape.find('/')));
        text.append(path.route).append(shape.substr(path.unread.data() - shape.data()));
        routed.push_back({path.shape, std::move(text)});
    }
    return routed;
}

} // namespace thresher
