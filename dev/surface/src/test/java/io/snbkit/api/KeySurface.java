package io.snbkit.api;

import io.snbkit.audit.driver.Connector;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.queries.NodeKey;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectNode;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The other names that users write down: keys, schemes, variables, metrics and artifacts. */
final class KeySurface {
  private final List<String> lines = new ArrayList<>();

  private KeySurface() {}

  static List<String> ofCheckout() throws IOException {
    KeySurface names = new KeySurface();
    names.add("connector key", Connector.KEYS.stream());
    names.add("connector db", Stream.of(Connector.values()).map(each -> each.className));
    names.add("connector transport", Stream.of(Transport.values()).map(EnumNames::id));
    names.add(
        "backend setting",
        Stream.of(
            Semantics.SETTING,
            Providers.CLASS_PATH,
            Credentials.USER,
            Credentials.PASSWORD,
            Token.SETTING));
    names.add(
        "URL scheme",
        ServiceLoader.load(BackendProvider.class).stream()
            .flatMap(provider -> provider.get().schemes().stream()));
    names.add(Project.FILE + " key", Project.keyNames().stream());
    names.add(Project.FILE + " key", Stream.of(NodeKey.values()).map(key -> key.of("NAME")));
    names.add("variable", Stream.of(Project.DATA_VARIABLE, ProjectNode.VARIABLE));
    names.add("error code", Stream.of(ErrorCode.values()).map(EnumNames::id));
    names.add(
        SystemDescription.FILE + " key",
        Stream.concat(
            Stream.of(
                SystemDescription.NAME, SystemDescription.TOTAL_PRICE, SystemDescription.CURRENCY),
            SystemDescription.PRICE_PARTS.stream()));
    try (Stream<Path> files = Files.list(TestPaths.inCheckout("properties"))) {
      names.add("property file", files.map(file -> file.getFileName().toString()));
    }
    String variable = "\\b(SNBKIT_[A-Z_]*[A-Z])\\b";
    names.find("variable", variable, "sdk/src/main", "protocol/remote/src/main", "snbkit");
    // The code puts this name together.
    names.add("variable", Stream.of("SNBKIT_PASSWORD_FILE").filter(KeySurface::givesThePassword));
    names.find("Compose variable", "\\$\\{" + variable, "docker-compose.yml");
    names.find("metric", "\"(snbkit_[a-z_]+)\"", "server/src/main");
    names.find("artifact", "<artifactId>(snbkit-[a-z-]+)<", "integrations/bom/pom.xml");
    return names.lines;
  }

  private static boolean givesThePassword(String fileVariable) {
    Map<String, String> environment =
        Map.of(fileVariable, TestPaths.inCheckout("LICENSE").toString());
    return Credentials.from(environment).containsKey(Credentials.PASSWORD);
  }

  private void add(String kind, Stream<String> names) {
    names.forEach(name -> lines.add(kind + ": " + name));
  }

  private void find(String kind, String pattern, String... places) throws IOException {
    for (String place : places) {
      try (Stream<Path> files = Files.walk(TestPaths.inCheckout(place))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String text = Files.readString(file);
          add(kind, Pattern.compile(pattern).matcher(text).results().map(name -> name.group(1)));
        }
      }
    }
  }
}
