package io.snbkit.cli;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.security.cert.CertificateException;
import java.util.List;

/**
 * The container's health check, which so needs no program but Java. It is no subcommand, because
 * loading the whole command line would take a server's processor time at every check.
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
        call.setConnectTimeout(PATIENCE_MILLIS);
        call.setReadTimeout(PATIENCE_MILLIS);
        return call.getResponseCode() == HttpURLConnection.HTTP_OK;
      } catch (IOException e) {
        // A certificate is seldom made out to loopback, but only a live server presents one.
        if (e.getCause() instanceof CertificateException) {
          return true;
        }
        System.err.println(scheme + ": " + e.getMessage());
      }
    }
    return false;
  }
}
