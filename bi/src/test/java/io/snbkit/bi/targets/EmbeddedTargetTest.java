package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Slow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens the embedded target in a JVM of its own. */
@Slow
@EnabledOnOs({OS.LINUX, OS.MAC})
class EmbeddedTargetTest {
  @TempDir private Path temporary;

  /** Prints one line, and keeps the target open until its input ends. */
  public static void main(String[] arguments) throws IOException {
    try (BiTarget target = BiTargets.open(BiTargets.EMBEDDED, Map.of(), Duration.ZERO)) {
      System.out.println(target.describe().name());
      System.in.readAllBytes();
    } catch (InvalidArgumentException e) {
      System.out.println(e.getMessage());
    }
  }

  private Process start(Predicate<String> jars) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jars)
            .collect(Collectors.joining(File.pathSeparator));
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + temporary,
            "-cp",
            classPath,
            EmbeddedTargetTest.class.getName())
        .start();
  }

  private List<Path> folders() throws IOException {
    try (Stream<Path> children = Files.list(temporary)) {
      return children.filter(Files::isDirectory).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theScratchFolderGoesAtTheEndAndAfterASignal(boolean signalled) throws Exception {
    Process process = start(jar -> true);
    try {
      assertThat(process.inputReader().readLine()).startsWith("DuckDB");
      assertThat(folders()).singleElement().satisfies(one -> assertThat(one).isNotEmptyDirectory());
      if (signalled) {
        process.toHandle().destroy();
      } else {
        process.getOutputStream().close();
      }

      assertThat(process.waitFor() != 0).isEqualTo(signalled);
      assertThat(folders()).isEmpty();
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void aMissingDriverIsNamed() throws Exception {
    Process process = start(jar -> !jar.contains("duckdb_jdbc"));
    process.getOutputStream().close();

    assertThat(process.inputReader().readLine()).contains("lacks DuckDB's JDBC driver");
    assertThat(process.waitFor()).isZero();
  }
}
