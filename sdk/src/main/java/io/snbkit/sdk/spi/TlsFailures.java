package io.snbkit.sdk.spi;

import io.snbkit.sdk.secrets.Credentials;
import java.security.cert.CertificateException;
import java.util.Optional;

/** Words the reason why a TLS handshake failed. */
final class TlsFailures {
  private TlsFailures() {}

  /** Says what went wrong and what to do, if a connection failed in its TLS handshake. */
  static Optional<String> explain(Throwable failure) {
    String reason = Failures.reason(failure).lines().findFirst().orElse("");
    if (reason.matches("(?i).*(unrecognized SSL message|not an SSL/TLS record|WRONG_VERSION).*")) {
      return Optional.of(
          "the port does not speak TLS; use http:// or grpc://, or start the server with"
              + " --tls-cert");
    }
    if (reason.matches("Hostname .* not verified.*|No (subject alternative|name matching).*")) {
      return Optional.of(
          "its certificate is not trusted for this host name; use a name or address from its"
              + " subjectAltName");
    }
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return Optional.of(
            reason.matches("Not(After|Before).*")
                ? "its certificate is not trusted, since it has expired or is not valid yet (%s); renew it"
                    .formatted(reason)
                : "its certificate is not trusted (%s); name the certificate, or its authority's, with %s"
                    .formatted(reason, Credentials.CA_FILE_SOURCE));
      }
    }
    return Optional.empty();
  }
}
