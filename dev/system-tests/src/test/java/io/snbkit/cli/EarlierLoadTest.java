package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.LocalDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A command that keeps an earlier load first makes sure that it is of the same data set. */
@Timeout(120)
class EarlierLoadTest {
  @TempDir Path folder;
  private Path data;
  private Path otherLayout;
  private Path otherSeed;
  private Path oneLikeLess;

  @BeforeEach
  void generate() throws IOException {
    data = generate("data", 1, Layout.COMPOSITE);
    otherLayout = generate("layout", 1, Layout.MERGE_FOREIGN);
    otherSeed = generate("seed", 2, Layout.COMPOSITE);
    oneLikeLess = generate("like", 1, Layout.COMPOSITE);
    Path likes = oneLikeLess.resolve("social_network/dynamic/person_likes_post_0_0.csv");
    List<String> lines = Files.readAllLines(likes);
    lines.remove(lines.size() / 2);
    Files.write(likes, lines);
  }

  private Path generate(String name, long seed, Layout layout) {
    new Generator(30, seed, layout, DateStyle.TEXT).write(folder.resolve(name), Progress.NONE);
    return folder.resolve(name);
  }

  private static Run loadIfEmpty(String target, Path dataset) {
    return Run.of("load", "--if-empty", "--data", dataset, "--target", target);
  }

  private void keepsOnlyTheSameGraph(String target, List<Path> others) {
    for (Path same : List.of(data, otherLayout)) {
      assertThat(loadIfEmpty(target, same).expect(0).out()).contains("stays as it is");
    }
    for (Path other : others) {
      assertThat(loadIfEmpty(target, other).expect(2).err())
          .contains("holds another data set", other.toString(), "--replace");
    }
  }

  private void serveRefuses(Path store, Path dataset) {
    assertThat(
            Run.of("serve", "--data", dataset, "--store", store, "--http-port=0", "--grpc-port=0")
                .expect(2)
                .err())
        .contains("holds another data set");
  }

  @Test
  void aStoreIsHeldToItsFingerprintAndWithoutOneToASample() throws IOException {
    Path store = folder.resolve("store");
    loadIfEmpty("embedded:" + store, data).expect(0);
    serveRefuses(store, oneLikeLess);
    keepsOnlyTheSameGraph("embedded:" + store, List.of(otherSeed, oneLikeLess));

    // This is the whole manifest of the first release.
    Files.writeString(store.resolve("snbkit-store.properties"), "formatVersion=2\nloaded=true\n");
    serveRefuses(store, otherSeed);
    keepsOnlyTheSameGraph("embedded:" + store, List.of(otherSeed));
  }

  @Test
  void soIsPostgres() throws Exception {
    try (LocalDatabase postgres = LocalDatabase.postgres("trust")) {
      loadIfEmpty(postgres.url(), data).expect(0);
      keepsOnlyTheSameGraph(postgres.url(), List.of(otherSeed, oneLikeLess));

      try (Connection connection = DriverManager.getConnection(postgres.url());
          Statement statement = connection.createStatement()) {
        statement.execute("COMMENT ON TABLE snb.snbkit_format IS NULL");
      }
      keepsOnlyTheSameGraph(postgres.url(), List.of(otherSeed));
    }
  }
}
