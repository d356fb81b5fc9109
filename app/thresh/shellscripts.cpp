#include "shellscripts.h"

#include "core/level.h"
#include "core/text.h"

namespace thresher {

using namespace Qt::StringLiterals;

namespace {

QString firstSentence(const QString &help)
{
    const QString sentence = help.section(u". "_s, 0, 0);
    return sentence.endsWith(u'.') ? sentence.chopped(1) : sentence;
}

/// What can be offered for a value, which its name in the help tells.
struct Offer {
    QStringList words;
    bool hasFiles = false;
    bool isOptional = false;
};

Offer offerFor(QString valueName)
{
    Offer offer{.isOptional = valueName.startsWith(u'[')};
    valueName.remove(u'[').remove(u']');
    offer.hasFiles =
        u"ARCHIVE BASELINE CHECKPOINT FILE LOG REPORT"_s.split(u' ').contains(valueName);
    if (valueName.contains(u'|'))
        offer.words = valueName.split(u'|');
    if (valueName == u"SHELL")
        offer.words = u"bash zsh fish"_s.split(u' ');
    if (valueName == u"FIELD")
        offer.words = u"message _raw level source"_s.split(u' ');
    for (std::size_t level = 1; valueName == u"LEVEL" && level < LevelCount; ++level)
        offer.words << toQString(levelName(static_cast<Level>(level)));
    return offer;
}

/// `syntax` and all the commands under it.
std::vector<const Syntax *> everyCommand(const Syntax &syntax)
{
    std::vector<const Syntax *> all{&syntax};
    for (const Syntax &command : syntax.commands)
        std::ranges::copy(everyCommand(command), std::back_inserter(all));
    return all;
}

QString bashReply(const Offer &offer)
{
    return u"words='%1' files=%2"_s.arg(offer.words.join(u' ')).arg(offer.hasFiles ? 1 : 0);
}

QString zshText(QString text)
{
    for (const QChar special : u"\\[]:"_s)
        text.replace(special, u"\\"_s + special);
    return text.replace(u'\'', uR"('\'')"_s);
}

/// The end of a specification for `_arguments`.
QString zshValue(const QString &valueName)
{
    const Offer offer = offerFor(valueName);
    const QString action = offer.words.isEmpty() ? u" "_s : u'(' + offer.words.join(u' ') + u')';
    return (offer.isOptional ? u"::%1:%2"_s : u":%1:%2"_s)
        .arg(zshText(valueName), offer.hasFiles ? u"_files"_s : action);
}

QString zshFunction(const Syntax &command)
{
    QStringList specifications;
    for (const Syntax::Option &option : command.options) {
        const bool isFlag = option.valueName.isEmpty();
        const QString rest = u'[' + zshText(firstSentence(option.help)) + u']'
                             + (isFlag ? QString() : zshValue(option.valueName));
        specifications << u"'*%1%2%3'"_s.arg(option.name, isFlag ? u""_s : u"="_s, rest);
        if (!option.shortName.isEmpty())
            specifications << u"'*%1%2%3'"_s.arg(option.shortName, isFlag ? u""_s : u"+"_s, rest);
    }
    if (!command.argumentName.isEmpty())
        specifications << u"'*%1'"_s.arg(zshValue(command.argumentName));
    const QString name = command.path.join(u'_');
    const QString call = u"_arguments -s \\\n        "_s + specifications.join(u" \\\n        ");
    if (command.commands.empty())
        return u"_%1() {\n    %2\n}\n\n"_s.arg(name, call);

    QStringList commands;
    for (const Syntax &inner : command.commands)
        commands << u"'%1:%2'"_s.arg(inner.path.last(), zshText(firstSentence(inner.help)));
    return uR"(_%1() {
    local context state state_descr line
    typeset -A opt_args
    local commands=(
        %3)
    %2 \
        '1: :->name' '*:: :->rest'
    case $state in
    name) _describe command commands ;;
    rest) (($+functions[_%1_$words[1]])) && _%1_$words[1] ;;
    esac
}

)"_s.arg(name, call, commands.join(u"\n        "));
}

QString fishText(QString text)
{
    return u'\'' + text.replace(u'\\', uR"(\\)"_s).replace(u'\'', uR"(\')"_s) + u'\'';
}

QString fishOffer(const Offer &offer)
{
    if (offer.hasFiles)
        return u" --force-files"_s;
    return offer.words.isEmpty() ? u" --no-files"_s
                                 : u" --no-files -a "_s + fishText(offer.words.join(u' '));
}

} // namespace

QString bashScript(const Syntax &program)
{
    QStringList paths;
    QString values;
    QString commands;
    for (const Syntax *command : everyCommand(program)) {
        const QString path = command->path.join(u' ');
        if (command != &program)
            paths << u"'%1'"_s.arg(path);
        QStringList names;
        for (const Syntax::Option &option : command->options) {
            names << option.name;
            QString patterns = u"'%1 %2'"_s.arg(path, option.name);
            if (!option.shortName.isEmpty())
                patterns += u" | '%1 %2'"_s.arg(path, option.shortName);
            if (!option.valueName.isEmpty())
                values += u"    %1) %2 ;;\n"_s.arg(patterns, bashReply(offerFor(option.valueName)));
        }
        Offer arguments = offerFor(command->argumentName);
        for (const Syntax &inner : command->commands)
            arguments.words << inner.path.last();
        commands +=
            u"    '%1') options='%2' %3 ;;\n"_s.arg(path, names.join(u' '), bashReply(arguments));
    }
    return uR"(_thresh() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=thresh next options words files
    # Bash takes --format=csv for three words.
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    for next in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case "$command $next" in
        %1) command+=" $next" ;;
        esac
    done
    case $command in
%2    esac
    case "$command $previous" in
%3    esac
    [[ $word == -* ]] && words=$options files=0
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    ((files)) || compopt +o default 2>/dev/null || true
}

complete -o default -F _thresh thresh
)"_s.arg(paths.join(u" | "), commands, values);
}

QString zshScript(const Syntax &program)
{
    QString script = u"#compdef thresh\n\n"_s;
    for (const Syntax *command : everyCommand(program))
        script += zshFunction(*command);
    return script + uR"(# It is either loaded from $fpath at the first use, or sourced.
if [[ $funcstack[1] == _thresh ]]; then _thresh "$@"; else compdef _thresh thresh; fi
)"_s;
}

QString fishScript(const Syntax &program)
{
    QStringList paths;
    QString rules;
    for (const Syntax *command : everyCommand(program)) {
        paths << fishText(command->path.join(u' '));
        const QString rule = u"complete -c thresh -n \"__thresh_is_at %1\""_s.arg(paths.last());
        rules += rule + fishOffer(offerFor(command->argumentName)) + u'\n';
        for (const Syntax &inner : command->commands)
            rules += u"%1 -a %2 -d %3\n"_s.arg(rule, inner.path.last(),
                                               fishText(firstSentence(inner.help)));
        for (const Syntax::Option &option : command->options) {
            rules += u"%1 -l %2"_s.arg(rule, option.name.sliced(2));
            if (!option.shortName.isEmpty())
                rules += u" -s "_s + option.shortName.sliced(1);
            if (!option.valueName.isEmpty())
                rules += u" -r"_s + fishOffer(offerFor(option.valueName));
            rules += u" -d %1\n"_s.arg(fishText(firstSentence(option.help)));
        }
    }
    return uR"(function __thresh_is_at
    set -l command thresh
    for word in (commandline -opc)[2..]
        contains -- "$command $word" %1
        and set command "$command $word"
    end
    test $command = $argv[1]
end

%2)"_s.arg(paths.join(u' '), rules);
}

} // namespace thresher
