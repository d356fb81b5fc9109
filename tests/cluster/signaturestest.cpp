#include "cluster/signatures.h"
#include "support/checks.h"
#include "support/instructionsets.h"
#include "support/testprogram.h"

#include <bit>

using namespace thresher;

class SignaturesTest : public QObject {
    Q_OBJECT

private slots:
    void everyInstructionSetFindsWhatAPlainLoopDoes()
    {
        QVERIFY(test::holdsOnEveryInstructionSet([](std::vector<Signature> list, Signature probe) {
            const int allowed = *rc::gen::inRange(0, 65);
            std::vector<std::uint32_t> expected;
            for (std::uint32_t at = 0; at < list.size(); ++at) {
                if (std::popcount(probe & ~list[at]) <= allowed)
                    expected.push_back(at);
            }

            const std::size_t size = list.size();
            list.resize(size + SignaturePadding, probe);
            std::vector<std::uint32_t> found{7};
            findSignatures({list.data(), size}, probe, allowed, found);
            RC_ASSERT(found == expected);
        }));
    }
};

THRESHER_TEST(SignaturesTest)
#include "signaturestest.moc"
