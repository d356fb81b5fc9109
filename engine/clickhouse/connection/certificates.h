#pragma once

#include "core/result.h"

#include <QSslCertificate>
#include <QSslError>

namespace thresher::clickhouse {

using Authorities = QList<QSslCertificate>;

/// The certificates in a PEM or DER file. It is a usage error if there are none.
[[nodiscard]] Result<Authorities> readAuthorities(const QString &path);

/// Why the certificate of `host` is refused, and what helps. `errors` is not empty.
QString describeRefusal(const QList<QSslError> &errors, const QString &host,
                        bool hasOwnAuthorities);

} // namespace thresher::clickhouse
