#include "log/scanner.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "translations.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace thresher;

namespace {

struct Message {
    QByteArray context;
    QString source;
    QByteArray comment;
    bool hasPlurals = false;
};

std::vector<Message> messagesOf(const QString &path)
{
    std::vector<Message> messages;
    QByteArray context;
    QXmlStreamReader reader(QByteArray::fromStdString(test::readFile(path)));
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            context = reader.readElementText().toUtf8();
        else if (reader.name() == u"message")
            messages.push_back({context, {}, {}, reader.attributes().hasAttribute("numerus")});
        else if (reader.name() == u"source")
            messages.back().source = reader.readElementText();
        else if (reader.name() == u"comment")
            messages.back().comment = reader.readElementText().toUtf8();
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?[1-9]");
    QSet<QString> placeholders;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        placeholders.insert(match.captured());
    return placeholders;
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(test::projectPath({}));
        lupdate.start(THRESHER_LUPDATE,
                      {"-extensions", "cpp,h", "-I", "engine", "-I", "ui", "-I", "app/thresh",
                       "engine", "ui", "app", "-ts", folder.filePath("all.ts")});
        QVERIFY(lupdate.waitForFinished(-1));
        // It warns where it mistakes a text's context, whose translation would never be found.
        QCOMPARE(lupdate.readAllStandardError(), "");
        m_messages = messagesOf(folder.filePath("all.ts"));
        QCOMPARE_GT(m_messages.size(), 0U);
    }

    void haveEveryTextOfTheSource_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"en", "de", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void haveEveryTextOfTheSource()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/i18n/thresher_" + language));
        for (const Message &message : m_messages) {
            if (language == "en" && !message.hasPlurals)
                continue;
            for (const int count : {1, 2}) {
                const QString text =
                    translator.translate(message.context, message.source.toUtf8(), message.comment,
                                         message.hasPlurals ? count : -1);
                QVERIFY2(!text.isEmpty(), qPrintable(message.source));
                QVERIFY2(placeholdersOf(text) == placeholdersOf(message.source), qPrintable(text));
            }
        }
    }

    void areChosenByTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("words");
        QTest::newRow("English") << "en_GB" << "1 event without";
        QTest::newRow("untranslated") << "fi_FI" << "1 event without";
        QTest::newRow("German") << "de_AT" << "1 Ereignis ";
        QTest::newRow("Chinese") << "zh_CN" << "事件";
    }

    void areChosenByTheLocale()
    {
        QFETCH(QString, locale);
        QFETCH(QString, words);
        QObject owner;
        installTranslations(QLocale(locale), &owner);
        const Input input = inputFromMemory("a.log", "{\"job\":\"x\"}\n{\"msg\":\"b\"}\n");
        const QString notices =
            describe(test::must(Scanner({input}, {.field = "job"}).scan())->notices);
        QVERIFY2(notices.contains(words), qPrintable(notices));
    }

private:
    std::vector<Message> m_messages;
};

THRESHER_TEST(CataloguesTest)
#include "cataloguestest.moc"
