#include "clickhouse/connection/certificates.h"

#include "core/tr.h"
#include "platform/platform.h"

#include <QDateTime>

namespace thresher::clickhouse {

namespace {

/// Many times the bundle of all public authorities.
constexpr Offset LargestCaFile = Offset{8} << 20;
constexpr qsizetype MostHostsListed = 5;

QString describeError(const QSslError &error, const QString &host, bool hasOwnAuthorities)
{
    const QSslCertificate certificate = error.certificate();
    switch (error.error()) {
    case QSslError::HostNameMismatch: {
        QStringList hosts = certificate.subjectAlternativeNames().values();
        if (hosts.isEmpty())
            hosts = certificate.subjectInfo(QSslCertificate::CommonName);
        return Tr::tr("Its certificate is for %1, not for %2. Put a name that it is for in the "
                      "address.")
            .arg(hosts.mid(0, MostHostsListed).join(u", "), host);
    }
    case QSslError::CertificateExpired:
    case QSslError::CertificateNotYetValid:
        return Tr::tr("Its certificate is valid only from %1 to %2. Have it renewed, or check this "
                      "computer's clock.")
            .arg(certificate.effectiveDate().date().toString(Qt::ISODate),
                 certificate.expiryDate().date().toString(Qt::ISODate));
    case QSslError::SelfSignedCertificate:
    case QSslError::SelfSignedCertificateInChain:
    case QSslError::UnableToGetIssuerCertificate:
    case QSslError::UnableToGetLocalIssuerCertificate:
    case QSslError::UnableToVerifyFirstCertificate:
    case QSslError::CertificateUntrusted:
        return (hasOwnAuthorities
                    ? Tr::tr("Its certificate was issued by “%1”, which the CA file does not vouch "
                             "for. Add the certificates of that authority to the file.")
                    : Tr::tr("Its certificate was issued by “%1”, which this system does not "
                             "trust. If you do, name that authority's certificate as the CA file."))
            .arg(certificate.issuerDisplayName());
    default:
        return Tr::tr("Its certificate is refused: %1.").arg(error.errorString());
    }
}

} // namespace

Result<Authorities> readAuthorities(const QString &path)
{
    ASSIGN_OR_RETURN(const platform::File file, platform::File::openToRead(path));
    QByteArray bytes(static_cast<qsizetype>(std::min(file.status().size, LargestCaFile)), '\0');
    RETURN_IF_ERROR(file.readAt(0, {bytes.data(), static_cast<std::size_t>(bytes.size())}));
    for (const QSsl::EncodingFormat format : {QSsl::Pem, QSsl::Der}) {
        if (Authorities found = QSslCertificate::fromData(bytes, format); !found.isEmpty())
            return found;
    }
    return usageError(Tr::tr("The CA file %1 holds no certificate. Name one with a line such as "
                             "“-----BEGIN CERTIFICATE-----”.")
                          .arg(path));
}

QString describeRefusal(const QList<QSslError> &errors, const QString &host, bool hasOwnAuthorities)
{
    QStringList reasons;
    for (const QSslError &error : errors)
        reasons << describeError(error, host, hasOwnAuthorities);
    reasons.removeDuplicates();
    return (reasons << Tr::tr("Nothing was sent.")).join(u' ');
}

} // namespace thresher::clickhouse
