package io.snbkit.protocol.remote.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.spi.Failures;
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

/** Decides which servers' certificates a connector accepts. */
public final class Trust {
  public static final String SETTING = "caFile";

  private static final String VARIABLE = "SNBKIT_CA_FILE";

  private Trust() {}

  /** Trusts only the certificates of the named PEM file. Empty means the JVM's trust store. */
  static Optional<X509TrustManager> find(
      Map<String, String> settings, Map<String, String> environment) {
    return Credentials.variable(settings, SETTING)
        .or(() -> Credentials.variable(environment, VARIABLE))
        .map(String::strip)
        .map(Trust::trustingFile);
  }

  /** Adds a check of the host's name where the JDK's own would refuse the name's form. */
  static Optional<X509TrustManager> forHost(String host, Optional<X509TrustManager> trust) {
    return ServerUrl.hasUnderscore(host)
        ? Optional.of(new UnderscoreHostTrust(host, trust.orElseGet(() -> trusting(null))))
        : trust;
  }

  private static X509TrustManager trustingFile(String file) {
    try {
      KeyStore anchors = KeyStore.getInstance(KeyStore.getDefaultType());
      anchors.load(null, null);
      for (Certificate certificate : certificates(file, Credentials.CA_FILE_SOURCE)) {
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

  /** Trusts the anchors or, if there are none, the JVM's trust store. */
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

  /** Reads the certificates of a PEM file in order, and skips any keys and text between them. */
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
}
