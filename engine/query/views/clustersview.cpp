#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/groupcolumns.h"

namespace thresher {

namespace {

/// Every cluster, the largest first.
class Clusters final : public View {
public:
    QString name() const override { return QStringLiteral("clusters"); }
    QString title() const override { return Tr::tr("Clusters"); }
    bool readsEvents(const Query &query) const override { return query.settings.listsEvents; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        return tableBySize(context, GroupRows::Kind::Clusters);
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        ASSIGN_OR_RETURN(const auto clusters, context.grouping(GroupRows::Kind::Clusters));
        return clusters->size();
    }

    void spell(const Query &, CommandLine &line) const override
    {
        line.begin(QStringLiteral("cluster"));
        line.addShaping();
        line.addClustering();
    }
};

const Clusters clustersView;

} // namespace

const View *const ClustersView = &clustersView;

} // namespace thresher
