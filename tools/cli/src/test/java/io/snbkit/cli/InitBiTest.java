package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitBiTest {
  private static final String DUCKDB = "jdbc:duckdb:snb.duckdb";

  @TempDir Path folder;

  private Run init(String url, String... more) {
    return Run.of(
        Stream.concat(Stream.of("init", folder, "--url", url, "--workload", "bi"), Stream.of(more))
            .toArray());
  }

  private void put(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private Set<BiQuery> implemented() {
    try (BiTarget target = BiTargets.open(folder.toString(), Map.of(), Duration.ZERO)) {
      return target.implemented();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {DUCKDB, "jdbc:hive2://127.0.0.1:1"})
  void aPacksReadsStartWithTheirDescriptions(String url) {
    String out = init(url).expect(0).out();

    String query = BiTargets.packFor(url).orElseThrow().files().get("queries/bi/BI7.sql");
    assertThat(folder.resolve("queries/bi/BI7.sql"))
        .content()
        .startsWith("-- BI7: Related topics\n")
        .endsWith(query);
    assertThat(implemented()).hasSize(20);
    try (BiTarget copy = BiTargets.open(folder.toString(), Map.of(), Duration.ZERO)) {
      assertThat(copy.referenceParts().reads()).hasSize(url.equals(DUCKDB) ? 20 : 0);
      assertThat(copy.referenceParts().writes()).isEqualTo(url.equals(DUCKDB));
    }
    assertThat(Project.at(folder.toString()).orElseThrow().properties())
        .containsEntry("bi.dates", "timestamps")
        .doesNotContainKey("dates");
    assertThat(out)
        .contains("snbkit bi validate --data", "snbkit bi run --data")
        .doesNotContain("snbkit check", "Add the line");
    assertThat(out.contains("Name your database's jars")).isEqualTo(!url.equals(DUCKDB));
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://127.0.0.1:1/snb, , sql",
    "jdbc:duckdb:snb.duckdb, --stubs, sql",
    "bolt://127.0.0.1:1, , cypher",
    "exec:python3 engine.py, --language=sql, sql"
  })
  void stubsDescribeEverythingAndImplementNothing(String url, String option, String extension) {
    init(url, Stream.ofNullable(option).toArray(String[]::new)).expect(0);

    Path bi = folder.resolve("queries/bi");
    assertThat(bi.toFile().list()).hasSize(25).allMatch(name -> name.endsWith("." + extension));
    assertThat(implemented()).isEmpty();
    assertThat(bi.resolve("insert." + extension))
        .content()
        .contains(Stream.of(BiTable.values()).map(table -> table.folder() + ": ").toList());
    assertThat(bi.resolve("delete." + extension))
        .content()
        .contains("Person_knows_Person: deletionDate, Person1Id, Person2Id", "walls and albums");
    assertThat(bi.resolve("count." + extension))
        .content()
        .contains(Stream.of(RowCount.values()).map(RowCount::label).toList());
  }

  @Test
  void biJoinsAProjectWithoutChangingIt() throws IOException {
    String properties = "# Mine\nURL = " + DUCKDB + "\nqueries=sql\nlists=json\n";
    put(Project.FILE, properties);
    put("sql/IC1.sql", "SELECT 1");

    String out = init(DUCKDB).expect(0).out();

    assertThat(out).contains("Add the line bi.dates=timestamps", "Add the line bi.lists=arrays");
    assertThat(folder.resolve(Project.FILE)).hasContent(properties);
    assertThat(folder.resolve("sql/bi/BI1.sql")).exists();
    assertThat(implemented()).hasSize(20);
  }

  @Test
  void interactiveKeepsItsPackWhenBiBringsTheFirstQueryFiles() throws IOException {
    put(Project.FILE, "url=" + DUCKDB + "\n");

    init(DUCKDB).expect(0);

    try (Backend backend = Backends.open(folder.toString(), Map.of())) {
      assertThat(backend.info().operations()).hasSize(29);
    }
  }

  @Test
  void interactiveCanFollowBi() {
    init(DUCKDB).expect(0);

    Run.of("init", folder, "--url", DUCKDB).expect(0);

    assertThat(folder.resolve("queries/IC1.sql")).exists();
    assertThat(init(DUCKDB).expect(0).out()).doesNotContain("Wrote");
  }

  @Test
  void ownQueriesAreNotMixedWithThePacks() throws IOException {
    put("queries/bi/bi-3.sql", "SELECT 3");

    assertThat(init(DUCKDB).expect(0).out()).contains("Kept your query files", "Wrote 24 files");
    assertThat(implemented()).containsExactly(BiQuery.BI3);
  }

  @Test
  void noStubSwitchesOffAPackThatTheProjectExtends() throws IOException {
    put(Project.FILE, "url=" + DUCKDB + "\nextendsPack=true\n");
    put("queries/bi/BI3.sql", "SELECT 3");

    init(DUCKDB).expect(0);

    assertThat(implemented()).hasSize(20);
  }

  @Test
  void anotherDatabasesProjectAndABackendWithoutQueriesAreRefused() throws IOException {
    assertThat(init("http://127.0.0.1:1").expect(2).err()).contains("runs no query files");
    put(Project.FILE, "url=jdbc:postgresql://127.0.0.1:1/snb?password=hunter22\n");

    assertThat(init(DUCKDB).expect(2).err())
        .contains("is for jdbc:postgresql:")
        .doesNotContain("hunter22");
    assertThat(folder.toFile().list()).containsExactly(Project.FILE);
  }
}
