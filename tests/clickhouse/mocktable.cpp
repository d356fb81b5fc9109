#include "mocktable.h"

namespace thresher::test {

MockServer clickHouse(const MockServer::Handler &handler, const QByteArray &readonly)
{
    return MockServer([=](const HttpRequest &request) {
        if (request.body.contains("version()"))
            request.answerRows("[[\"25.3.1\", \"" + readonly + "\"]]");
        else if (request.body.startsWith("DESCRIBE"))
            request.answerRows(R"-([["Body", "String"], ["Time", "Nullable(DateTime)"]])-");
        else if (request.body.startsWith("KILL"))
            request.answer({});
        else
            handler(request);
    });
}

void FailingTable::operator()(const HttpRequest &request)
{
    if (!isDown && request.body.startsWith("INSERT")) {
        isDown = --failingInsert == 0;
        if (!isDown || storesFailingInsert)
            rows += request.body.trimmed().split('\n').mid(1);
    }
    if (isDown)
        request.socket->abort();
    else if (request.body.startsWith("INSERT"))
        request.answer({});
    else if (request.body.startsWith("SHOW"))
        request.answerRows(keepsRows ? R"([["ENGINE = Log"]])" : R"([["ENGINE = Null"]])");
    else if (request.body.contains("system.processes"))
        request.answerRows(isBusy ? "[[1]]" : "[]");
    else if (refusesCounts)
        request.answer("Code: 279. A shard is down\n", 500);
    else
        request.answerRows("[[" + QByteArray::number(keepsRows ? rows.size() : 0) + "]]");
}

} // namespace thresher::test
