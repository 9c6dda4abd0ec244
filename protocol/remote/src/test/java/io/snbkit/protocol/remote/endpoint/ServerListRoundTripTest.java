package io.snbkit.protocol.remote.endpoint;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ServerListRoundTripTest {
  @Provide
  Arbitrary<List<String>> servers() {
    Arbitrary<String> hosts =
        Arbitraries.oneOf(
            Arbitraries.strings().alpha().ofMinLength(1).ofMaxLength(8),
            Arbitraries.of("127.0.0.1", "[::1]", "[2001:db8::7]", "db-1.example.org"));
    Arbitrary<String> paths = Arbitraries.of("", "/snb", "/a/b", "/a%20b%2C", "/é中");
    return Combinators.combine(hosts, Arbitraries.integers().between(1, 65_535), paths)
        .as((host, port, path) -> host + ":" + port + path)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(seed = "1", tries = 300)
  void eachServerOfAListKeepsItsAddressAndGetsTheSettings(
      @ForAll("servers") List<String> servers,
      @ForAll boolean tls,
      @ForAll boolean repeatsScheme,
      @ForAll @IntRange int timeout) {
    String scheme = tls ? "https://" : "http://";
    String list =
        servers.stream()
            .collect(
                joining(repeatsScheme ? ", " + scheme : ",", scheme, "?readTimeout=" + timeout));

    List<Endpoint> parsed =
        ServerList.split(list).stream()
            .map(url -> Endpoint.parse(url, Map.of(), Endpoint.HTTP_PORT))
            .toList();

    assertThat(parsed.stream().map(server -> server.address("http")))
        .isEqualTo(servers.stream().map(server -> scheme + server).toList());
    assertThat(parsed).extracting(Endpoint::readTimeout).containsOnly(Duration.ofMillis(timeout));
  }
}
