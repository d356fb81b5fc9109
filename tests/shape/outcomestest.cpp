#include "shape/outcomes.h"
#include "shape/masker.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

const std::vector<std::string> Failures = {
    "backup finished with state=failed",
    "payment 7 was rejected by the bank",
    "40 passed, 3 failed",
    "Tests run: 9, Failures: 0, Errors: 2",
    "2 of 9 tests failed",
    "worker 0 failed",
    "task 0 rejected by node 0",
    "child exited with code 137",
    "the command exited with 1.",
    "process ended, exit status: 2",
    "done rc=-1",
    "done exitCode=3",
    R"("Finished syncing" err="context deadline exceeded")",
    R"(reply {"ok": false})",
    R"(reply {"error":{"code":7}})",
    "write failed: 0 bytes were taken",
    "error: no such file",
    "The build failed:",
    "upstream returned 503 in 12 ms",
    "GET /cart/7 502 0",
    R"("POST /pay HTTP/1.1" 500 12)",
    "request done status=503",
    "result=timeout",
    "health: down",
    "job is now TASK_FAILED",
    "java.io.IOException: broken pipe",
    "connection timed out",
    "Stopped after an Error in the pool",
    "couldn't open the file",
    "Main process exited, code=exited, status=1/FAILURE",
    "ALERT exited abnormally with [1]",
    "write: No space left on device",
    "connect timeout after 30 s",
    "run.sh: line 4: psql: command not found",
    "job deploy-failed",
    "the job failed/aborted",
    "error reading the file",
    "ERROR disk full",
    "Number of failures in tests: 2",
};

const std::vector<std::string> Warnings = {
    "registered error handler",
    "skipped because of a failed condition check",
    "throws an error when empty",
    "GET /nope 404 80",
    "GET /admin 403 Forbidden",
    "request done status_code=429",
    "build ended with 2 warnings",
    "the token is invalid",
    "state=degraded",
    "served resp=404",
    "user ann was not found",
};

const std::vector<std::string> Routine = {
    "",
    "40 passed, 0 failed",
    "0 failed",
    "0 of 9 tests failed",
    "ran 9 tests with 0 failures and 0 errors",
    "Tests run: 9, Failures: 0, Errors: 0",
    "Build succeeded. 0 Warning(s) 0 Error(s)",
    "ok=5 changed=1 unreachable=0 failed=0",
    "synced err=<nil>",
    "synced err= took=5ms",
    R"(synced error="" errors=[])",
    R"(reply {"error": null, "ok": true})",
    "last error: none",
    "finished with no errors",
    "finished without any error",
    "child exited with code 0",
    "exit status: 0",
    "error code 0",
    "query returned 503 rows",
    "took 500 ms",
    "GET /errors/failed?error=1 200 503",
    "opening /var/log/error.log",
    "running with --fail-fast and log_level=error",
    "max_errors=5 timeout=30 on_error=abort",
    "waiting with timeout 30 s",
    "loaded com.example.ErrorHandler and parse_error",
    "zip_code=501",
    "no fatal error",
    "failed checks: none",
    "Number of failures in tests: 0",
    "test_login_failed ... ok",
    "sent verification code 512",
    "running with --only-failed",
    "Started Automatic Error Reporting Daemon.",
};

} // namespace

class OutcomesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatAMessageSays_data()
    {
        QTest::addColumn<int>("outcome");
        for (int outcome = 0; const auto &texts : {Routine, Warnings, Failures}) {
            for (const std::string &text : texts)
                QTest::newRow(('"' + text).c_str()) << outcome;
            ++outcome;
        }
    }

    void readsWhatAMessageSays()
    {
        QTEST(static_cast<int>(outcomeOfText(QTest::currentDataTag() + 1)), "outcome");
    }

    void readsFields()
    {
        QCOMPARE(outcomeOfField("http.response.status_code", "503"), Outcome::Failed);
        QCOMPARE(outcomeOfField("sc-status", "404"), Outcome::Warned);
        QCOMPARE(outcomeOfField("error.message", "gone"), Outcome::Failed);
        QCOMPARE(outcomeOfField("failedCount", "0"), Outcome::Routine);
        QCOMPARE(outcomeOfField("success", "false"), Outcome::Failed);
        QVERIFY(!mayTellOutcome("user"));
        QVERIFY(!mayTellOutcome("max_errors"));
    }

    void oneReadingHoldsForAllTextsOfAForm()
    {
        QVERIFY(holds([] {
            const auto word = rc::gen::element<std::string>(
                "#", "#", "#", "failed", "errors", "exit", "code", "status", "err", "of", "no",
                "GET", "HTTP", "with", "timeout", "returned", "tests");
            const auto gap = rc::gen::element<std::string>(" ", " ", " ", "=", ": ", ", ", "/",
                                                           " /", ".", "=\"", "\" ", "\\", " -");
            const auto number = rc::gen::element<std::string>("0", "3", "200", "404", "503", "5ms");
            std::array<std::string, 2> texts;
            for (int words = *rc::gen::inRange(0, 8); words > 0; --words) {
                const std::string next = *word;
                const std::string after = *gap;
                for (std::string &text : texts)
                    text += (next == "#" ? *number : next) + after;
            }
            Masker masker = must(Masker::create({}));
            const std::string form(masker.form(texts[0]));
            RC_ASSERT(form == masker.form(texts[1]));
            RC_ASSERT(TextOutcome(texts[0]).of(texts[1]) == outcomeOfText(texts[1]));
        }));
    }
};

THRESHER_TEST(OutcomesTest)
#include "outcomestest.moc"
