package io.snbkit.cli;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/**
 * The container's health check, which needs no program but Java. It is not a subcommand, because
 * loading the whole command line would take processor time from the server at every check.
 */
final class HealthCheck {
  private static final int PATIENCE_MILLIS = 4000;

  private HealthCheck() {}

  /** The one argument is the HTTP port. */
  public static void main(String[] args) {
    System.exit(isHealthy(args[0]) ? ExitCode.PASSED : ExitCode.FAILED);
  }

  static boolean isHealthy(String port) {
    for (String scheme : List.of("http", "https")) {
      try {
        URI health = URI.create(scheme + "://127.0.0.1:" + port + "/healthz");
        HttpURLConnection call = (HttpURLConnection) health.toURL().openConnection(Proxy.NO_PROXY);
        if (call instanceof HttpsURLConnection secure) {
          secure.setSSLSocketFactory(trustingAnyone());
          secure.setHostnameVerifier((host, session) -> true);
        }
        call.setConnectTimeout(PATIENCE_MILLIS);
        call.setReadTimeout(PATIENCE_MILLIS);
        return call.getResponseCode() == HttpURLConnection.HTTP_OK;
      } catch (IOException | GeneralSecurityException e) {
        System.err.println(scheme + ": " + e.getMessage());
      }
    }
    return false;
  }

  /** A certificate is seldom made out to loopback, and the check sends no secret. */
  private static SSLSocketFactory trustingAnyone() throws GeneralSecurityException {
    TrustManager anyone =
        new X509TrustManager() {
          @Override
          public void checkServerTrusted(X509Certificate[] chain, String authType) {}

          @Override
          public void checkClientTrusted(X509Certificate[] chain, String authType) {}

          @Override
          public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
          }
        };
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, new TrustManager[] {anyone}, null);
    return tls.getSocketFactory();
  }
}
