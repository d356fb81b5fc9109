#pragma once

#include "mockserver.h"

namespace thresher::test {

/// Answers what every call asks first, and leaves the rest to `handler`.
MockServer clickHouse(const MockServer::Handler &handler, const QByteArray &readonly = "0");

/// A table that stores batches, with one insert after which the server is gone.
struct FailingTable {
    int failingInsert = 0;
    bool storesFailingInsert = false;
    bool isDown = false;
    QByteArrayList rows;
    bool keepsRows = true;
    bool refusesCounts = false;
    bool isBusy = false;

    void operator()(const HttpRequest &request);
};

} // namespace thresher::test
