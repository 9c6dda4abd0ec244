package io.snbkit.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Which servers' certificates a connector accepts, and why it refused one. */
public final class Trust {
  public static final String SETTING = "caFile";

  private static final String VARIABLE = "SNBKIT_CA_FILE";
  private static final String SOURCE = "--ca-file, caFile or " + VARIABLE;

  private Trust() {}

  /** Trusts the certificates of the named PEM file alone. Empty means the JVM's trust store. */
  static Optional<X509TrustManager> find(
      Map<String, String> settings, Map<String, String> environment) {
    return Credentials.variable(settings, SETTING)
        .or(() -> Credentials.variable(environment, VARIABLE))
        .map(String::strip)
        .map(Trust::only);
  }

  /** Adds a check of the host's name where the JDK's own would refuse the name's form. */
  static Optional<X509TrustManager> forHost(String host, Optional<X509TrustManager> trust) {
    return ServerUrl.hasUnderscore(host)
        ? Optional.of(new UnderscoreHostTrust(host, trust.orElseGet(() -> trusting(null))))
        : trust;
  }

  private static X509TrustManager only(String file) {
    try {
      KeyStore anchors = KeyStore.getInstance(KeyStore.getDefaultType());
      anchors.load(null, null);
      for (Certificate certificate : certificates(file, SOURCE)) {
        // Java checks the dates of every certificate but a trusted one.
        if (((X509Certificate) certificate).getNotAfter().toInstant().isAfter(Instant.now())) {
          anchors.setCertificateEntry("anchor-" + anchors.size(), certificate);
        }
      }
      if (anchors.size() == 0) {
        throw new InvalidArgumentException(
            "the certificate in %s is not trusted, since it has expired; renew it".formatted(file));
      }
      return trusting(anchors);
    } catch (GeneralSecurityException | IOException e) {
      throw cannotCheck(e);
    }
  }

  /** Without anchors, it trusts the JVM's own. */
  private static X509TrustManager trusting(@Nullable KeyStore anchors) {
    try {
      TrustManagerFactory factory =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      factory.init(anchors);
      return (X509TrustManager) factory.getTrustManagers()[0];
    } catch (GeneralSecurityException e) {
      throw cannotCheck(e);
    }
  }

  private static InternalException cannotCheck(Exception cause) {
    return new InternalException("this JVM cannot check certificates: " + cause, cause);
  }

  /** The certificates of a PEM file, in its order. Keys and text between them are passed over. */
  public static List<Certificate> certificates(String file, String source) {
    String blocks =
        Pattern.compile("-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----")
            .matcher(Credentials.text(file, source))
            .results()
            .map(block -> block.group() + "\n")
            .collect(Collectors.joining());
    String problem = "it has no line -----BEGIN CERTIFICATE-----";
    try {
      if (!blocks.isEmpty()) {
        return List.copyOf(
            CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(blocks.getBytes(UTF_8))));
      }
    } catch (CertificateException e) {
      problem = Failures.reason(e);
    }
    throw new InvalidArgumentException(
        "%s holds no usable certificate (%s); give %s a PEM file".formatted(file, problem, source));
  }

  /** What went wrong and what to do, if a connection failed in its TLS handshake. */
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
                    .formatted(reason, SOURCE));
      }
    }
    return Optional.empty();
  }
}
