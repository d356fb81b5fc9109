#include "log/formcounter.h"

#include "platform/largepages.h"
#include "shape/constants.h"

namespace thresher {

namespace {

constexpr std::size_t MaxForms = std::size_t{1} << 15;
/// With so much room, most forms are in the first slot that is tried.
constexpr std::size_t SlotsPerForm = 8;
/// For each form. A look at all forms then costs little beside the comparisons.
constexpr std::size_t ComparisonsPerCheck = 2;

/// Adds to `shape` the events of a new form, whose first has `rank`, and whose sample is not
/// stored.
void addToShape(Shape &shape, Tally tally, Timestamp rank, ScanTotals &totals)
{
    const bool isFirst =
        shape.tally.count == 0
        || std::tuple(rank, tally.firstSource, tally.firstEvent) < totals.orderOf(shape.id);
    if (isFirst) {
        tally.sample = tally.sample == shape.text ? shape.text : totals.texts->store(tally.sample);
        std::swap(shape.tally, tally);
        if (indexOf(shape.id) < totals.firstRanks.size())
            totals.firstRanks[indexOf(shape.id)] = rank;
    }
    shape.tally.absorb(tally);
}

} // namespace

FormCounter::FormCounter(Masker masker, bool readsOutcomes)
    : m_masker(std::move(masker))
    , m_readsOutcomes(readsOutcomes)
{
}

void FormCounter::startSource()
{
    m_slots.assign(FewestSlots, NoForm);
    m_firstOfSource = static_cast<FormIndex>(m_forms.size());
}

FormCounter::FormIndex FormCounter::addForm(Fingerprint key, const Entry &entry, const Place &place)
{
    const auto index = static_cast<FormIndex>(m_forms.size());
    if (SlotsPerForm * (index - m_firstOfSource) > m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), NoForm);
        for (FormIndex known = m_firstOfSource; known < index; ++known)
            slotOf(m_forms[known].key) = known;
    }
    slotOf(key) = index;

    TextOutcome &words = m_details.emplace_back().words;
    Form &form = m_forms.emplace_back();
    form.key = key;
    if (m_readsOutcomes && entry.outcome != Outcome::Failed)
        words = TextOutcome(entry.text);
    form.outcome = std::max(entry.outcome, words.of(entry.text));
    form.dependsOnNumbers = words.dependsOnNumbers();

    const std::string_view shape = m_masker.shape(entry.text);
    m_newForms.push_back({place, ShapeIds::keyOf(shape, entry.by, entry.level, form.outcome),
                          m_newTexts.size(), shape.size(), entry.by.size(), entry.text.size()});
    m_newTexts.append(shape).append(entry.by).append(entry.text);
    form.comparisonsLeft = shape == entry.text ? 0 : MostComparedEvents;
    return index;
}

void FormCounter::compareValues(FormIndex index, std::string_view text)
{
    Form &form = m_forms[index];
    ++m_comparisonCount;
    Details &details = m_details[index];
    std::string_view shape = details.shape;
    std::string_view sample = details.sample;
    if (form.shape == ShapeId::None) {
        const NewForm &added = m_newForms[m_newForms.size() - (m_forms.size() - index)];
        const std::string_view texts = std::string_view(m_newTexts).substr(added.start);
        shape = texts.substr(0, added.shapeSize);
        sample = texts.substr(added.shapeSize + added.bySize, added.sampleSize);
    }
    details.varying = varyingValues(shape, sample, text, details.varying);
    // The first comparison is with the event that made the form, and most forms have no other.
    if (form.comparisonsLeft == MostComparedEvents - 1)
        details.mayVary = varyingValues(shape, text, m_masker.form(text, 0), 0);
    form.comparisonsLeft = (details.mayVary & ~details.varying) == 0 ? 0 : form.comparisonsLeft - 1;
}

/// `3 failed` has the form of `0 failed`, and is counted as a form of its own beside it.
FormCounter::FormIndex FormCounter::formWithOutcome(FormIndex first, Entry entry,
                                                    const Place &place)
{
    entry.outcome = std::max(entry.outcome, m_details[first].words.of(entry.text));
    if (entry.outcome == m_forms[first].outcome)
        return first;
    const std::size_t code = LevelCount * OutcomeCount + severityCode(entry.level, entry.outcome);
    return findOrAdd(entry.form.with(code), entry, place);
}

void FormCounter::commitNewForms(SourceId source, std::span<const Timestamp> ranks, ShapeIds &ids,
                                 ScanTotals &totals)
{
    const ScanTotals::SourceEntry &before = totals.sources[indexOf(source)];
    std::string_view texts = m_newTexts;
    const auto take = [&](std::size_t size) {
        return std::exchange(texts, texts.substr(size)).substr(0, size);
    };

    auto form = m_forms.end() - std::ssize(m_newForms);
    for (const NewForm &added : m_newForms) {
        constexpr std::ptrdiff_t LookAhead = 16;
        ids.prepare((&added + std::min(LookAhead, m_forms.end() - form - 1))->shapeKey);
        form->shape = ids.idOf(added.shapeKey);
        if (const std::size_t count = indexOf(form->shape) + 1; count > totals.shapes.size()) {
            platform::resizeLarge(totals.shapes, count);
            totals.firstRanks.resize(ranks.empty() ? 0 : count);
        }

        const std::string_view text = take(added.shapeSize);
        const std::string_view by = take(added.bySize);
        Tally tally = std::exchange(form->tally, {});
        tally.firstSource = source;
        tally.firstLine = before.lineEnds + added.place.line + 1;
        tally.firstEvent = before.eventsKept + added.place.row;
        tally.sample = take(added.sampleSize);

        Shape &shape = totals.shapes[indexOf(form->shape)];
        Details &details = m_details[form - m_forms.begin()];
        if (shape.id == ShapeId::None) {
            shape = {form->shape, form->outcome, totals.texts->store(text),
                     totals.texts->store(by)};
        } else {
            details.varying = varyingValues(shape.text, shape.tally.sample, tally.sample,
                                            shape.varying | details.varying);
        }
        shape.varying = details.varying;
        addToShape(shape, tally, ranks.empty() ? Timestamp() : ranks[added.place.row], totals);
        details.shape = shape.text;
        details.sample = shape.tally.sample;
        if (shape.tally.count > MostComparedEvents)
            form->comparisonsLeft = 0;
        ++form;
    }
    m_newForms.clear();
    m_newTexts.clear();
}

void FormCounter::flush(ScanTotals &totals)
{
    for (const FormIndex index : m_counted) {
        if (Form &form = m_forms[index]; form.shape != ShapeId::None && form.tally.count > 0) {
            Shape &known = totals.shapes[indexOf(form.shape)];
            known.tally.absorb(std::exchange(form.tally, {}));
            known.varying |= m_details[index].varying;
        }
    }
    m_counted.clear();
}

/// Other threads, and other forms of a shape, count towards its limit too.
void FormCounter::stopComparingCommonShapes(ScanTotals &totals)
{
    m_comparisonCount = 0;
    flush(totals);
    for (Form &form : m_forms) {
        if (form.comparisonsLeft > 0
            && totals.shapes[indexOf(form.shape)].tally.count > MostComparedEvents)
            form.comparisonsLeft = 0;
    }
}

void FormCounter::trim(ScanTotals &totals)
{
    if (m_comparisonCount > ComparisonsPerCheck * m_forms.size())
        stopComparingCommonShapes(totals);
    if (m_forms.size() < MaxForms)
        return;
    flush(totals);
    m_forms.clear();
    m_details.clear();
    m_firstOfSource = 0;
    std::ranges::fill(m_slots, NoForm);
}

} // namespace thresher
