#include "query/ppl.h"

#include "export/settingnames.h"

namespace thresher {

namespace {

/// `name=value`, or a value alone.
struct Argument {
    QString name;
    QString value;
};

class Lexer {
public:
    explicit Lexer(QStringView text)
        : m_rest(text.trimmed())
    {
        if (m_rest.startsWith(u'|'))
            skip(1);
    }

    bool atEnd() const { return m_rest.isEmpty(); }

    Result<Argument> next()
    {
        Argument argument;
        ASSIGN_OR_RETURN(argument.value, takeValue());
        if (m_rest.startsWith(u'=')) {
            skip(1);
            argument.name = argument.value.toLower();
            ASSIGN_OR_RETURN(argument.value, takeValue());
        }
        if (m_rest.startsWith(u','))
            skip(1);
        return argument;
    }

private:
    Result<QString> takeValue()
    {
        if (!atEnd() && QStringView(u"\"'`").contains(m_rest.front()))
            return takeQuoted();
        const auto end = std::ranges::find_if(
            m_rest, [](QChar c) { return c.isSpace() || QStringView(u"=,|").contains(c); });
        QString word = QStringView(m_rest.begin(), end).toString();
        if (m_rest.startsWith(u'|'))
            return usageError(Tr::tr("Only the cluster command can be given, not a pipeline."));
        if (word.isEmpty())
            return usageError(Tr::tr("A name or a value is missing."));
        skip(word.size());
        return word;
    }

    Result<QString> takeQuoted()
    {
        const QChar quote = m_rest.front();
        QString text;
        for (qsizetype at = 1; at < m_rest.size(); ++at) {
            if (m_rest[at] == quote) {
                skip(at + 1);
                return text;
            }
            if (m_rest[at] == u'\\' && at + 1 < m_rest.size()
                && (m_rest[at + 1] == quote || m_rest[at + 1] == u'\\'))
                ++at;
            text += m_rest[at];
        }
        return usageError(Tr::tr("The closing quote is missing."));
    }

    void skip(qsizetype count) { m_rest = m_rest.sliced(count).trimmed(); }

    QStringView m_rest;
};

Result<bool> parseBoolean(const Argument &argument)
{
    const QString value = argument.value.toLower();
    if (QStringList{"true", "t", "yes", "1"}.contains(value))
        return true;
    if (QStringList{"false", "f", "no", "0"}.contains(value))
        return false;
    return usageError(
        Tr::tr("%1 is true or false, not \"%2\".").arg(argument.name, argument.value));
}

Result<> apply(const Argument &argument, PplCluster &ppl)
{
    const auto &[name, value] = argument;
    if (value.isEmpty())
        return usageError(Tr::tr("A name or a value is missing."));
    if (name.isEmpty() || name == u"field") {
        if (!ppl.field.isEmpty())
            return usageError(
                Tr::tr("Only one field can be clustered, not \"%1\" too.").arg(value));
        ppl.field = value;
    } else if (name == u"t") {
        ASSIGN_OR_RETURN(ppl.cluster.threshold, parseThreshold(value));
    } else if (name == u"match") {
        ASSIGN_OR_RETURN(ppl.cluster.match, parseSetting<Match>(value));
    } else if (name == u"labelfield") {
        ppl.columns.label = value.toStdString();
    } else if (name == u"countfield") {
        ppl.columns.count = value.toStdString();
    } else if (name == u"labelonly") {
        ASSIGN_OR_RETURN(ppl.labelOnly, parseBoolean(argument));
    } else if (name == u"showcount") {
        ASSIGN_OR_RETURN(ppl.columns.showCount, parseBoolean(argument));
    } else if (name == u"delims") {
        // That is how OpenSearch spells its default.
        ppl.shape.delimiters = value == u"non-alphanumeric" ? QString() : value;
    } else {
        return usageError(Tr::tr("\"%1\" is not one of %2.")
                              .arg(name, "t, match, labelfield, countfield, labelonly, showcount, "
                                         "delims"));
    }
    return {};
}

} // namespace

Result<PplCluster> parsePpl(const QString &command)
{
    Lexer lexer(command);
    const Result<Argument> verb = lexer.next();
    if (!verb || !verb->name.isEmpty() || verb->value.toLower() != u"cluster")
        return usageError(Tr::tr("The command starts with \"cluster FIELD\"."));

    PplCluster ppl;
    while (!lexer.atEnd()) {
        ASSIGN_OR_RETURN(const Argument argument, lexer.next());
        RETURN_IF_ERROR(apply(argument, ppl));
    }
    if (ppl.field.isEmpty())
        return usageError(Tr::tr("The field is missing, as in \"cluster message t=0.8\"."));
    ppl.shape.mask = ppl.cluster.match == Match::NgramSet ? Mask::None : Mask::Numbers;
    return ppl;
}

} // namespace thresher
