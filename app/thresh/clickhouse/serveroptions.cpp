#include "clickhouse/serveroptions.h"

#include "console.h"
#include "platform/platform.h"

namespace thresher {

void ServerOptions::declare(OptionParser &parser, const char *urlOption, const QString &help)
{
    const auto setUrl = [this](const QString &url) {
        return clickhouse::parseServerUrl(url).map([&](const QUrl &) { server.url = url; });
    };
    parser.addOption(urlOption, QStringLiteral("URL"), setUrl, help);
    parser.addText("--user", "NAME", server.user,
                   Tr::tr("The ClickHouse user. The password comes from CLICKHOUSE_PASSWORD."));
    parser.addFlag("--ask-password", asksPassword, Tr::tr("Ask for the password instead."));
    parser.addFlag("--allow-plain-password", server.allowsPlainPassword,
                   Tr::tr("Let the password go to another host over HTTP, unencrypted."));
    parser.addText("--ca-file", "FILE", server.caFile,
                   Tr::tr("Trust the certificates in this file over HTTPS, not the system's."));
    parser.addNumber("--timeout", timeoutSeconds, 1, 86'400,
                     Tr::tr("Seconds without a sign of life from the server. Default: 30."));
}

Result<clickhouse::Server> ServerOptions::resolve() const
{
    clickhouse::Server resolved = server;
    if (timeoutSeconds)
        resolved.timeout = std::chrono::seconds(*timeoutSeconds);
    const std::optional<QString> password = asksPassword
                                                ? platform::readPassword(Tr::tr("Password: "))
                                                : clickhouse::passwordFromEnvironment();
    RETURN_IF_ERROR(interruptible().report({}));
    if (!password)
        return usageError(
            Tr::tr("There is no terminal to ask on. Set CLICKHOUSE_PASSWORD instead."));
    resolved.password = *password;
    RETURN_IF_ERROR(clickhouse::checkedUrl(resolved));
    return resolved;
}

} // namespace thresher
