#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/eventcolumns.h"
#include "query/views/groupcolumns.h"

#include <algorithm>

namespace thresher {

namespace {

/// Every template, the largest first, or the values of one.
class Templates final : public View {
public:
    QString name() const override { return QStringLiteral("templates"); }
    QString title() const override { return Tr::tr("Templates"); }
    char key() const override { return 'T'; }

    bool readsEvents(const Query &query) const override
    {
        return query.settings.listsEvents || query.settings.templateId;
    }

    Result<TablePointer> table(ViewContext &context) const override
    {
        const std::optional<std::uint32_t> id = context.settings().templateId;
        if (!id)
            return tableBySize(context, GroupRows::Kind::Templates);
        ASSIGN_OR_RETURN(const GroupRows::Part part, context.part(GroupRows::Kind::Templates));
        const GroupIndex count = part.grouping->size();
        if (*id == 0 || *id > count)
            return usageError(
                Tr::tr("There is no template %1. The log has %2.").arg(*id).arg(count));
        return slotValues(part, *id - 1);
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        ASSIGN_OR_RETURN(const auto templates, context.grouping(GroupRows::Kind::Templates));
        return templates->size();
    }

    void spell(const Query &, CommandLine &line) const override
    {
        line.begin(QStringLiteral("templates"));
        line.addShaping();
    }
};

const Templates templatesView;

} // namespace

const View *const TemplatesView = &templatesView;

} // namespace thresher
