#include "values/address.h"
#include "support/testprogram.h"

#include <QTest>

using namespace thresher;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void readsOnlyAddresses()
    {
        for (const char *text : {"10.2.0.1", "::1", "2001:DB8::1", "::ffff:10.2.0.1"})
            QVERIFY2(parseAddress(text), text);
        for (const char *text : {"", "2.4.1", "10.2.0.256", "10:00:01", "db3", "10.2.0.1:80"})
            QVERIFY2(!parseAddress(text), text);
        QVERIFY(parseAddress("9.0.0.1") < parseAddress("10.0.0.1"));
    }

    void readsPeers()
    {
        for (const char *text : {"10.2.0.1:443", "/10.2.0.1:443", "[::ffff:10.2.0.1]:443"})
            QVERIFY2(parsePeerAddress(text) == parseAddress("10.2.0.1"), text);
        for (const char *text : {"fe80::1", "[fe80::1]", "fe80::1%eth0"})
            QVERIFY2(parsePeerAddress(text) == parseAddress("fe80::1"), text);
    }

    void knowsTheEndsOfARange()
    {
        const auto isIn = [](const char *address, const char *range) {
            return parseAddressRange(range).value().contains(parseAddress(address).value());
        };
        QVERIFY(isIn("10.2.0.16", "10.2.0.16/28") && isIn("10.2.0.31", "10.2.0.20/28"));
        QVERIFY(!isIn("10.2.0.15", "10.2.0.16/28") && !isIn("10.2.0.32", "10.2.0.16/28"));
        QVERIFY(isIn("2001:db8:7fff::1", "2001:db8::/33")
                && !isIn("2001:db8:8000::", "2001:db8::/33"));
        QVERIFY(isIn("1.2.3.4", "0.0.0.0/0") && !isIn("::1", "0.0.0.0/0")
                && !isIn("1.2.3.4", "::/0"));
        for (const char *text : {"10.0.0.0/33", "10.0.0.0/", "10.0.0.0/-1", "::/129", "a/8"})
            QVERIFY2(!parseAddressRange(text), text);
    }
};

THRESHER_TEST(AddressTest)
#include "addresstest.moc"
