#include "fields/messagereader.h"

#include "core/text.h"
#include "fields/fieldbatches.h"
#include "fields/pairs.h"
#include "filter/eventview.h"
#include "shape/hash.h"
#include "shape/masker.h"
#include "templates/pattern.h"

#include <absl/container/flat_hash_set.h>

#include <QSet>

namespace thresher {
namespace {

/// A log of unique messages must not fill the memory of each thread.
constexpr std::size_t MostKnownForms = 1 << 16;

/// A record without a message is given one that only repeats its fields: `GET /cart 200 OK`,
/// `id=7 state=done`, or the record itself.
bool repeatsFields(const EventView &event)
{
    const std::string_view message = event.message();
    if (isInside(message, event.raw()))
        return message.size() == event.raw().size() && message.starts_with('{')
               && !event.fields().empty();
    const std::string_view first = message.substr(0, message.find(' '));
    const std::string_view rest = message.substr(std::min(first.size() + 1, message.size()));
    const std::string_view second = rest.substr(0, rest.find(' '));
    const auto hasValueWith = [&](std::string_view word) {
        return !word.empty() && std::ranges::any_of(event.fields(), [word](const Field &field) {
            return field.value.find(word) != std::string_view::npos;
        });
    };
    const bool isRequest =
        (first.starts_with('/') || second.starts_with('/') || second.starts_with("http"))
        && hasValueWith(first) && hasValueWith(second);
    return isRequest
           || (!event.fields().empty()
               && message.starts_with(std::string(event.fields().front().name) + '='));
}

struct Knowledge {
    std::shared_ptr<const SlotTable> slotTable;
    std::optional<Masker> masker;
    absl::flat_hash_set<std::string> takenSlotNames;
};

class MessageReader final : public MessageFields::Reader {
public:
    explicit MessageReader(const Knowledge &knowledge)
        : m_knowledge(knowledge)
        , m_masker(knowledge.masker)
    {
    }

    std::span<const Field> read(const EventView &event) override
    {
        read(repeatsFields(event) ? std::string_view() : event.message(), event.fields());
        return m_fields;
    }

    const std::vector<Field> &read(std::string_view message, std::span<const Field> ofFormat)
    {
        m_fields.clear();
        m_arena.clear();
        m_ofFormat = ofFormat;
        for (const Field &field : ofFormat) {
            if (hidesField(field.name))
                m_fields.push_back({m_arena.join({"fields.", field.name}), field.value});
        }
        m_pairs.read(message);
        for (const Field &pair : m_pairs.fields())
            add(pair, hidesField(pair.name) || pair.name == "outcome");
        if (m_masker && !message.empty())
            addSlots(message);
        return m_fields;
    }

private:
    void addSlots(std::string_view message)
    {
        const SlotTable::Template *found = templateOf(message);
        if (!found || !splitValues(found->literals, message, m_values))
            return;
        for (std::size_t index = 0; index < m_values.size(); ++index) {
            const Slot &slot = found->named[index];
            if (!m_values[index].empty() && !m_pairs.covers(m_values[index]))
                add({slot.name, slot.withUnit(m_values[index])},
                    m_knowledge.takenSlotNames.contains(slot.name));
        }
    }

    const SlotTable::Template *templateOf(std::string_view message)
    {
        if (m_templateOfForm.size() == MostKnownForms)
            m_templateOfForm.clear();
        const std::string_view form = m_masker->form(message);
        const auto [entry, isNew] = m_templateOfForm.try_emplace(hashOf(form));
        if (isNew)
            entry->second = m_knowledge.slotTable->templateOf(m_masker->shapeOfForm(form));
        return entry->second;
    }

    void add(const Field &field, bool isNameTaken)
    {
        const auto namesake = std::ranges::find(m_ofFormat, field.name, &Field::name);
        if (namesake == m_ofFormat.end() && !isNameTaken)
            m_fields.push_back(field);
        else if (namesake == m_ofFormat.end() || namesake->value != field.value)
            m_fields.push_back({m_arena.join({"message.", field.name}), field.value});
    }

    const Knowledge &m_knowledge;
    std::optional<Masker> m_masker;
    absl::flat_hash_map<std::uint64_t, const SlotTable::Template *> m_templateOfForm;
    PairReader m_pairs;
    parsing::TextArena m_arena;
    std::span<const Field> m_ofFormat;
    std::vector<std::string_view> m_values;
    std::vector<Field> m_fields;
};

class KnownMessageFields final : public MessageFields {
public:
    explicit KnownMessageFields(Knowledge knowledge)
        : m_knowledge(std::move(knowledge))
    {
        if (m_knowledge.slotTable)
            gatherNames();
    }

    std::unique_ptr<Reader> createReader() const override
    {
        return std::make_unique<MessageReader>(m_knowledge);
    }

    bool hasSlots() const override { return m_knowledge.slotTable != nullptr; }
    QStringList names() const override { return m_names; }

    bool agreesWith(const MessageFields &earlier) const override
    {
        const auto *other = dynamic_cast<const KnownMessageFields *>(&earlier);
        if (!other || !hasSlots() || !other->hasSlots())
            return this == &earlier;
        const Knowledge &old = other->m_knowledge;
        return m_knowledge.takenSlotNames == old.takenSlotNames
               && m_knowledge.slotTable->agreesWith(*old.slotTable);
    }

private:
    void gatherNames()
    {
        MessageReader reader(m_knowledge);
        absl::flat_hash_set<std::string> seen;
        for (const Shape &shape : m_knowledge.slotTable->census().shapes) {
            for (const Field &field : reader.read(shape.tally.sample, {})) {
                if (seen.size() < MaxListedFields && seen.emplace(field.name).second)
                    m_names.append(toQString(field.name));
            }
        }
    }

    Knowledge m_knowledge;
    QStringList m_names;
};

} // namespace

Result<MessageFieldsPointer> createMessageFields(std::shared_ptr<const SlotTable> slotTable,
                                                 const QStringList &takenNames)
{
    Knowledge knowledge{std::move(slotTable)};
    if (knowledge.slotTable) {
        ASSIGN_OR_RETURN(knowledge.masker, Masker::create(knowledge.slotTable->census().settings));
        QSet<QString> taken;
        for (const QString &name : takenNames)
            taken.insert(name.toCaseFolded());
        for (const SlotTable::Template &each : knowledge.slotTable->templates()) {
            for (const Slot &slot : each.named) {
                if (taken.contains(toQString(slot.name).toCaseFolded()))
                    knowledge.takenSlotNames.insert(slot.name);
            }
        }
    }
    return std::make_shared<const KnownMessageFields>(std::move(knowledge));
}

} // namespace thresher
