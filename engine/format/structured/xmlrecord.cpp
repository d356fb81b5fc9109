#include "format/structured/xmlrecord.h"

#include "format/framing/lines.h"
#include "format/text/textview.h"

#include <QXmlStreamReader>

#include <map>

namespace thresher::parsing {

namespace {

/// Deeper elements add nothing to a name, which bounds its size.
constexpr qsizetype MaxXmlNameDepth = 8;

QString localName(QStringView name)
{
    return name.sliced(name.lastIndexOf(u':') + 1).toString();
}

class XmlFlattener {
public:
    bool read(std::string_view element)
    {
        QXmlStreamReader reader(
            QByteArray::fromRawData(element.data(), static_cast<qsizetype>(element.size())));
        reader.setNamespaceProcessing(false);
        while (!reader.atEnd()) {
            reader.readNext();
            if (reader.isStartElement()) {
                start(reader);
            } else if (reader.isCharacters()) {
                m_text += reader.text();
            } else if (reader.isEndElement()) {
                addText();
                m_names.removeLast();
                if (m_names.isEmpty())
                    return true;
            }
        }
        return false;
    }

    void fill(Record &record, TextArena &arena) const
    {
        const auto keep = [&](const QString &text) {
            std::string clean;
            appendWithoutEscapes(clean, text.toStdString());
            return arena.store(clean);
        };
        record.clear();
        for (const auto &[name, value] : m_fields)
            append(record, keep(name), keep(value));
    }

private:
    static QString joined(const QString &parent, const QString &name)
    {
        return parent.isEmpty() ? name : parent + u'.' + name;
    }

    void start(const QXmlStreamReader &reader)
    {
        addText();
        const QString element = localName(reader.qualifiedName());
        const QXmlStreamAttributes attributes = reader.attributes();
        // <Data Name='Path'>C:\a</Data>, <log4j:data name="user" value="pat"/>
        const QStringView given =
            attributes.value(attributes.hasAttribute("Name") ? "Name" : "name");
        if (!m_names.isEmpty() && !given.isEmpty()
            && element.compare(u"data", Qt::CaseInsensitive) == 0) {
            m_names << given.toString();
            add(m_names.last(), attributes.value("value"));
            return;
        }
        // Windows puts the header of each event into <System>.
        const bool addsNoName =
            m_names.isEmpty() || m_names.size() > MaxXmlNameDepth || element == u"System";
        const QString parent = m_names.value(m_names.size() - 1);
        m_names << (addsNoName ? parent : joined(parent, element));
        for (const QXmlStreamAttribute &attribute : attributes) {
            if (!attribute.qualifiedName().startsWith(u"xmlns"))
                add(joined(m_names.last(), localName(attribute.qualifiedName())),
                    attribute.value());
        }
    }

    /// A record's own text is its message.
    void addText()
    {
        if (!m_names.isEmpty())
            add(m_names.last().isEmpty() ? QStringLiteral("message") : m_names.last(), m_text);
        m_text.clear();
    }

    void add(const QString &name, QStringView value)
    {
        if (value.trimmed().isEmpty())
            return;
        const auto [entry, isNew] = m_indexes.try_emplace(name, m_fields.size());
        if (isNew)
            m_fields.emplace_back(name, value.trimmed().toString());
        else
            m_fields[entry->second].second.append(u' ').append(value.trimmed());
    }

    QStringList m_names; ///< Of the open elements.
    QString m_text;
    std::vector<std::pair<QString, QString>> m_fields;
    std::map<QString, std::size_t> m_indexes;
};

} // namespace

bool flattenXml(std::string_view element, Record &record, TextArena &arena)
{
    XmlFlattener flattener;
    const bool isWhole = flattener.read(element);
    flattener.fill(record, arena);
    return isWhole;
}

std::string_view elementAt(std::string_view text)
{
    if (!text.starts_with('<') || !isAsciiLetter(charAt(text, 1)))
        return {};
    const std::size_t end =
        endOfRun(text, 1, [](char c) { return isAsciiWordCharacter(c) || isOneOf(c, ":.-"); });
    return end == text.size() || isOneOf(text[end], " \t\r\n/>") ? text.substr(1, end - 1)
                                                                 : std::string_view();
}

bool startsWithXmlRecord(std::string_view line)
{
    static constexpr auto names = std::to_array<std::string_view>(
        {"event", "record", "entry", "logevent", "logrecord", "logentry"});
    const std::string_view element = elementAt(line);
    const std::string_view name = element.substr(element.rfind(':') + 1);
    return std::ranges::any_of(
        names, [&](std::string_view usual) { return equalsIgnoringCase(name, usual); });
}

} // namespace thresher::parsing
