#include "clickhouse/connection/server.h"

#include "core/tr.h"

#include <QHostAddress>
#include <QUrlQuery>

namespace thresher::clickhouse {

QString passwordFromEnvironment()
{
    return qEnvironmentVariable("CLICKHOUSE_PASSWORD");
}

Result<QUrl> parseServerUrl(const QString &url)
{
    QUrl parsed(url.trimmed(), QUrl::StrictMode);
    const bool isHttp = parsed.scheme() == u"http" || parsed.scheme() == u"https";
    if (!parsed.isValid() || !isHttp || parsed.host().isEmpty()) {
        return usageError(Tr::tr("The server's address must start with http:// or https:// and "
                                 "name a host, as in https://logs.example.com:8443."));
    }
    const QUrlQuery parameters(parsed.query().toLower());
    const QString users = parsed.userName(QUrl::FullyDecoded)
                          + parameters.queryItemValue(QStringLiteral("user"), QUrl::FullyDecoded);
    if (!parsed.password().isEmpty() || parameters.hasQueryItem(QStringLiteral("password"))
        || users.contains(u':')) {
        return usageError(Tr::tr("Leave the password out of the server's address, where others "
                                 "can see it. Type it when asked, or set CLICKHOUSE_PASSWORD."));
    }
    return parsed;
}

bool isLoopback(const QUrl &url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

bool exposesPassword(const Server &server)
{
    const Result<QUrl> url = parseServerUrl(server.url);
    return url && !server.password.isEmpty() && url->scheme() == u"http" && !isLoopback(*url);
}

Result<QUrl> checkedUrl(const Server &server)
{
    ASSIGN_OR_RETURN(QUrl url, parseServerUrl(server.url));
    // In the header, what follows a colon is the password.
    if (server.user.contains(u':')) {
        return usageError(Tr::tr("A user name cannot hold a colon. Type the password when asked, "
                                 "or set CLICKHOUSE_PASSWORD."));
    }
    if (!server.caFile.isEmpty() && url.scheme() != u"https")
        return usageError(
            Tr::tr("A CA file has no effect on plain HTTP. Use an https:// address."));
    if (exposesPassword(server) && !server.allowsPlainPassword) {
        return usageError(
            {Tr::tr("The password would go to %1 unencrypted. Use an https:// address.")
                 .arg(url.host()),
             {Setting::PlainPassword, Tr::tr("%1 allows it all the same.")}});
    }
    return url;
}

} // namespace thresher::clickhouse
