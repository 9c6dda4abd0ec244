package io.snbkit.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the code to the files in docs/api. */
class SurfaceTest {
  static final String OPENAPI =
      "protocol/http/src/main/resources/io/snbkit/protocol/http/openapi.yaml";

  private static void check(String file, List<String> current) throws IOException {
    new Promises(TestPaths.inCheckout("docs/api/" + file)).check(current, Promises.isAccepting());
  }

  @Test
  void java() throws Exception {
    List<String> current = JavaSurface.ofCheckout();
    assertThat(current)
        .as("no public signature names a type of ours that is not public")
        .noneMatch(line -> line.contains("io.snbkit."));
    check("java.txt", current);
  }

  @Test
  void commands() throws IOException {
    check("commands.txt", CommandSurface.ofSnbkit());
  }

  @Test
  void http() throws IOException {
    check("http.txt", HttpSurface.of(Files.readString(TestPaths.inCheckout(OPENAPI))));
  }

  @Test
  void grpc() throws Exception {
    check("grpc.txt", GrpcSurface.ofCheckout());
  }

  @Test
  void keys() throws IOException {
    check("keys.txt", KeySurface.ofCheckout());
  }

  /** The wording may change, and a change of it shows in a review. */
  @Test
  void help() throws IOException {
    Path file = TestPaths.inCheckout("docs/api/help.txt");
    if (Promises.isAccepting()) {
      Files.writeString(file, CommandSurface.help());
    }
    assertThat(CommandSurface.help().lines())
        .as("the help; to accept a change, " + Promises.REMEDY)
        .containsExactlyElementsOf(Files.readAllLines(file));
  }
}
