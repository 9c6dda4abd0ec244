package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.TlsFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client runs in a JVM of its own, since Java reads a hosts file only at its start. */
class UnderscoreHostTest extends ClosingTest {
  /** Calls each URL, and prints the outcome. */
  public static void main(String[] urls) {
    for (String url : urls) {
      try (Backend backend = Backends.open(url)) {
        backend.execute(new PersonProfile(1));
        System.out.println(url + " answered");
      } catch (SnbException e) {
        System.out.println(url + " " + e.getMessage().replace('\n', ' '));
      }
    }
  }

  @Test
  void everyTransportReachesSuchAHostAndChecksItsCertificate(@TempDir Path folder)
      throws Exception {
    TlsFiles tls =
        TlsFiles.write(
            folder,
            names ->
                names
                    .addSubjectAlternativeName("snb_db_1")
                    .addSubjectAlternativeName("*.snb.test"));
    SnbServer plain = closing(SnbServer.start(FakeBackends.canned(), ServerOptions.FREE_PORTS));
    SnbServer secure =
        closing(
            SnbServer.start(
                FakeBackends.canned(),
                ServerOptions.FREE_PORTS.withTls(tls.certificate(), tls.key())));
    Map<String, String> outcomes = new LinkedHashMap<>();
    for (String transport : List.of("okhttp", "http-lean", "grpc", "grpc-stream")) {
      boolean isHttp = transport.contains("http");
      String query = "?transport=" + transport;
      String plainUrl = (isHttp ? plain.httpUrl() : plain.grpcUrl()) + query;
      String tlsUrl = (isHttp ? secure.httpUrl() : secure.grpcUrl()) + query;
      String trusting = tlsUrl + "&caFile=" + tls.authority();
      outcomes.put(at("snb_db_1", plainUrl), "answered");
      outcomes.put(at("not_listed", plainUrl), "cannot reach");
      outcomes.put(at("snb_db_1", trusting), "answered");
      outcomes.put(at("db_2.snb.test", trusting), "answered");
      outcomes.put(at("other_db", trusting), "not trusted for this host name");
      outcomes.put(at("snb_db_1", tlsUrl), "certificate is not trusted (");
    }
    Path hosts =
        Files.writeString(folder.resolve("hosts"), "127.0.0.1 snb_db_1 db_2.snb.test other_db\n");

    String printed =
        Command.start(
                folder,
                Command.shortJava("-Djdk.net.hosts.file=" + hosts),
                List.of("-cp", System.getProperty("java.class.path"), getClass().getName()),
                List.copyOf(outcomes.keySet()))
            .expectExit(0);

    outcomes.forEach(
        (url, outcome) ->
            assertThat(printed.lines().filter(line -> line.startsWith(url + " ")))
                .singleElement()
                .asString()
                .contains(outcome));
  }

  private static String at(String host, String url) {
    return url.replace("//127.0.0.1", "//" + host);
  }
}
