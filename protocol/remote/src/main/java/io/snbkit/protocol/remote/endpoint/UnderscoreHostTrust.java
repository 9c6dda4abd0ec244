package io.snbkit.protocol.remote.endpoint;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509TrustManager;

/**
 * Checks the certificate of a host whose name has an underscore. The JDK refuses such a name
 * whatever the certificate says, so it checks only the chain here, and this class checks the name.
 */
final class UnderscoreHostTrust extends X509ExtendedTrustManager {
  // RFC 5280 gives this tag to a DNS name in subjectAltName.
  private static final Integer DNS_NAME = 2;

  private final String host;
  private final X509TrustManager chains;

  UnderscoreHostTrust(String host, X509TrustManager chains) {
    this.host = host.replaceFirst("\\.$", "");
    this.chains = chains;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    chains.checkServerTrusted(chain, authType);
    Collection<List<?>> names = chain[0].getSubjectAlternativeNames();
    if (names == null
        || names.stream()
            .noneMatch(name -> DNS_NAME.equals(name.get(0)) && covers((String) name.get(1)))) {
      throw new CertificateException("No subject alternative DNS name matching " + host);
    }
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    checkServerTrusted(chain, authType);
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    checkServerTrusted(chain, authType);
  }

  /** A wildcard stands for the whole first label, and needs two labels after it. */
  private boolean covers(String name) {
    return name.equalsIgnoreCase(host)
        || (name.matches("\\*\\.[^.]+\\..+")
            && name.equalsIgnoreCase(host.replaceFirst("^[^.]+", "*")));
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw new CertificateException("a connector has no clients");
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    checkClientTrusted(chain, authType);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    checkClientTrusted(chain, authType);
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return chains.getAcceptedIssuers();
  }
}
