#pragma once

#include "log/scantotals.h"
#include "platform/compiler.h"
#include "shape/hash.h"
#include "shape/masker.h"
#include "shape/outcomes.h"
#include "shape/shapetable.h"

namespace thresher {

/// One thread's count of events by form. Most events have a form that it has seen before, and then
/// cost one hash and touch nothing that another thread uses.
class FormCounter {
public:
    using FormIndex = std::uint32_t;

    /// Where an event is, counted from the start of its block.
    struct Place {
        std::uint64_t row = 0;
        std::uint32_t line = 0;
    };

    /// With `readsOutcomes`, a text's words count towards its outcome. They are read once for each
    /// form, so the masker must have no patterns, which could hide them.
    FormCounter(Masker masker, bool readsOutcomes);

    /// What count() knows a text's form by. `slack` is as for Masker::form().
    Fingerprint fingerprint(std::string_view text, std::size_t slack, std::string_view by)
    {
        return fingerprintOf(m_masker.form(text, slack), by);
    }

    /// The same for several texts with no group-by value, as Masker::fingerprintForms().
    void fingerprint(std::span<const std::string_view> texts, std::span<Fingerprint> forms)
    {
        m_masker.fingerprintForms(texts, forms);
    }

    /// What is counted of an event.
    struct Entry {
        Fingerprint form;
        std::string_view text;
        std::string_view by;
        Timestamp time;
        Level level = Level::None;
        Outcome outcome = Outcome::Routine; ///< All that is known of it without reading `text`.
        bool isRed = false;
    };

    /// Starts to load what count() will most likely read for this entry.
    Q_ALWAYS_INLINE void prepare(const Entry &entry) const
    {
        if (const FormIndex index = m_slots[firstSlotOf(keyOf(entry))]; index != NoForm)
            platform::prefetch(&m_forms[index]);
    }

    FormIndex count(const Entry &entry, const Place &place)
    {
        FormIndex index = findOrAdd(keyOf(entry), entry, place);
        if (m_forms[index].dependsOnNumbers)
            index = formWithOutcome(index, entry, place);

        Form &form = m_forms[index];
        if (form.comparisonsLeft > 0)
            compareValues(index, entry.text);
        if (form.tally.count == 0)
            m_counted.push_back(index);
        form.tally.add(entry.time, entry.level);
        form.tally.isRed |= entry.isRed;
        return index;
    }

    /// Makes every form new again. Another source may have an earlier event of it.
    void startSource();

    /// Gives the block's new forms their shapes. The totals must end where the block starts.
    /// `ranks` has that of each row, or is empty if no other source is merged with this one.
    void commitNewForms(SourceId source, std::span<const Timestamp> ranks, ShapeIds &ids,
                        ScanTotals &totals);

    /// Known once the form is committed.
    ShapeId shapeOf(FormIndex form) const { return m_forms[form].shape; }

    /// Moves the counts of committed forms to the totals.
    void flush(ScanTotals &totals);

    /// Flushes and forgets all forms if there are so many that they would waste memory.
    void trim(ScanTotals &totals);

private:
    static constexpr FormIndex NoForm = ~FormIndex{0};
    static constexpr std::size_t FewestSlots = 256;

    /// What an event changes comes first, and so is in one line of the cache.
    struct alignas(64) Form {
        Fingerprint key;
        ShapeId shape = ShapeId::None;
        Outcome outcome = Outcome::Routine;
        /// Above 0 while its shape may have few enough events, and a value that they all share.
        std::uint8_t comparisonsLeft = 0;
        bool dependsOnNumbers = false;
        Tally tally;
    };

    /// What few events need of their form, kept apart so that a Form stays small.
    struct Details {
        ValueSet varying = 0;
        ValueSet mayVary = AllValues; ///< The other values are part of the form itself.
        std::string_view shape; ///< Once the form is committed.
        std::string_view sample; ///< Likewise. It is of any counted event of the shape.
        TextOutcome words;
    };

    struct NewForm {
        Place place;
        Fingerprint shapeKey;
        std::size_t start = 0; ///< In m_newTexts.
        std::size_t shapeSize = 0;
        std::size_t bySize = 0;
        std::size_t sampleSize = 0;
    };

    static Fingerprint keyOf(const Entry &entry)
    {
        return entry.form.with(severityCode(entry.level, entry.outcome));
    }

    std::size_t firstSlotOf(Fingerprint key) const { return key.low & (m_slots.size() - 1); }

    /// Where the form of `key` is, or else the empty slot for it.
    FormIndex &slotOf(Fingerprint key)
    {
        std::size_t slot = firstSlotOf(key);
        while (m_slots[slot] != NoForm && m_forms[m_slots[slot]].key != key)
            slot = (slot + 1) & (m_slots.size() - 1);
        return m_slots[slot];
    }

    FormIndex findOrAdd(Fingerprint key, const Entry &entry, const Place &place)
    {
        const FormIndex found = slotOf(key);
        return found != NoForm ? found : addForm(key, entry, place);
    }

    FormIndex addForm(Fingerprint key, const Entry &entry, const Place &place);
    void compareValues(FormIndex index, std::string_view text);
    void stopComparingCommonShapes(ScanTotals &totals);
    FormIndex formWithOutcome(FormIndex first, Entry entry, const Place &place);

    Masker m_masker;
    bool m_readsOutcomes;
    /// A hash table of the current source's forms. Unlike a library's map, it is small enough to
    /// stay in the cache, and tells where a form is before its key has been compared.
    std::vector<FormIndex> m_slots = std::vector(FewestSlots, NoForm);
    FormIndex m_firstOfSource = 0; ///< The forms before it are in no slot.
    std::vector<Form> m_forms;
    std::vector<Details> m_details; ///< One for each form.
    std::size_t m_comparisonCount = 0; ///< Since stopComparingCommonShapes().
    std::vector<FormIndex> m_counted; ///< Those with counts that the totals lacks.
    std::vector<NewForm> m_newForms; ///< The last of m_forms.
    std::string m_newTexts; ///< The shape, group-by value and sample of each, end to end.
};

} // namespace thresher
