package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.reference.OperationReference;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.DeadPort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitCommandTest {
  private static final String POSTGRES = "jdbc:postgresql://127.0.0.1:1/snb";

  @TempDir Path root;
  private Path folder;

  @BeforeEach
  void chooseTheFolder() {
    folder = root.resolve("mydb");
  }

  private Run init(String url, Object... more) {
    return Run.of(
        Stream.concat(Stream.of("init", folder, "--url", url), Stream.of(more)).toArray());
  }

  private Project project() {
    return Project.at(folder.toString()).orElseThrow();
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        texts.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return texts;
  }

  private void put(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private static String uncommented(String file) {
    return file.replaceAll("(?m)^(--|//) ?", "");
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:unheard-of://127.0.0.1:1/snb, , sql",
    "jdbc:unheard-of://127.0.0.1:1/snb, --language=cypher, cypher",
    "jdbc:postgresql://127.0.0.1:1/snb, --stubs, sql",
    "bolt://127.0.0.1:1, --stubs, cypher",
    "exec:python3 engine.py, , cypher",
    "exec:python3 engine.py, --language=SQL, sql"
  })
  void aStubHasTheReferenceAndNoStatement(String url, String option, String extension)
      throws IOException {
    init(url, Stream.ofNullable(option).toArray()).expect(0);

    Map<String, String> files = files();
    assertThat(files).hasSize(30);
    assertThat(project().url()).isEqualTo(url);
    assertThat(project().properties()).doesNotContainKey("requireWrites");
    QueryFolder queries = QueryFolder.read(folder.resolve("queries"));
    for (OperationType type : OperationType.values()) {
      assertThat(uncommented(files.get("queries/" + type + "." + extension)))
          .startsWith(OperationReference.text(type));
      assertThat(queries.operation(type)).isEmpty();
    }
  }

  @Test
  void aStubIsNotImplementedUntilAQueryIsWritten() throws IOException {
    init("exec:sh engine.sh").expect(0);
    put("engine.sh", "while read -r request; do echo '{\"rows\": [[7]]}'; done\n");
    Object[] query = {"query", "--target", folder, "IC13", "person1Id=1", "person2Id=2"};
    assertThat(Run.of(query).expect(3).err()).contains("IC13").containsIgnoringCase("implement");

    put("queries/IC13.cypher", files().get("queries/IC13.cypher") + "RETURN $person1Id");

    assertThat(Run.of(query).expect(0).out()).containsPattern("shortestPathLength\\s+7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        POSTGRES,
        "neo4j://127.0.0.1:1",
        "jdbc:duckdb:snb.duckdb",
        "jdbc:mariadb://127.0.0.1:1/snb"
      })
  void aCopyOfAPackHasItsKeysAndItsStatementsBelowTheReference(String url) throws IOException {
    Pack pack = Pack.forUrl(url).orElseThrow();

    assertThat(init(url).expect(0).out())
        .contains(pack.name() + " pack")
        .endsWith("snbkit check --target %1$s --out %1$s/results%n".formatted(folder));

    Map<String, String> files = files();
    assertThat(files.keySet()).isEqualTo(pack.files().keySet());
    assertThat(project().properties()).containsAllEntriesOf(pack.properties());
    pack.files()
        .forEach(
            (path, text) -> {
              if (!path.equals(Project.FILE)) {
                assertThat(files.get(path)).endsWith(text);
              }
            });
    QueryFolder copy = QueryFolder.read(folder.resolve("queries"));
    Map<String, String> byName = new TreeMap<>();
    pack.files().forEach((path, text) -> byName.put(path.replace("queries/", ""), text));
    QueryFolder original = new QueryFolder("", byName);
    for (OperationType type : OperationType.values()) {
      assertThat(uncommented(copy.operation(type).get(0).text()))
          .startsWith(OperationReference.text(type));
      assertThat(copy.operation(type).stream().map(one -> one.placeholders()))
          .containsExactlyElementsOf(
              original.operation(type).stream().map(one -> one.placeholders()).toList());
    }
  }

  @Test
  void theFileOffersEveryKeyWithAnExampleThatIsValid() throws IOException {
    init("exec:true").expect(0);
    String allSet =
        Pattern.compile("(?m)^#(?=[\\w.]+=)").matcher(files().get(Project.FILE)).replaceAll("");
    put(Project.FILE, allSet);
    Files.createDirectory(folder.resolve("lib"));

    assertThat(project().properties().keySet())
        .containsExactlyInAnyOrderElementsOf(Project.keyNames());
    assertThat(Run.of("query", "--target", folder, "IS1", "personId=1").expect(3).err())
        .containsIgnoringCase("implement");
  }

  @Test
  void aBackendThatNeedsNoQueriesGetsOnlyTheProperties() throws IOException {
    try (DeadPort dead = new DeadPort()) {
      assertThat(init("http://" + dead.address()).expect(0).out()).contains("load= and reset=");
    }
    assertThat(files()).containsOnlyKeys(Project.FILE);
    assertThat(files().get(Project.FILE))
        .contains("#load=", "#reset=", "#start=", "#kill=")
        .doesNotContain("dates=");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:sqlserver://127.0.0.1:1\\user;databaseName=Zoë 東京 😀",
        "exec:printf '\\u12 \\\\ # $1 ! = :'\tx\\",
        "exec:echo 1\nreset=echo 2\r\n  echo 3"
      })
  void theUrlReadsBackExactly(String url) {
    init(url).expect(0);
    assertThat(project().properties()).isEqualTo(Map.of("url", url));
  }

  @Test
  void aRelativePathStaysAsTypedAndLiesInTheProject() {
    assertThat(init("jdbc:sqlite:snb.db").expect(0).out())
        .contains("starts from the project's folder, " + folder, "classpath=");
    assertThat(project().properties()).containsEntry("url", "jdbc:sqlite:snb.db");
    assertThat(project().url()).isEqualTo("jdbc:sqlite:" + folder.resolve("snb.db"));
  }

  @Test
  void theClassPathNamesTheSameJarsFromTheProjectAndNeedNotExist() {
    assertThat(init("acme://db", "--classpath", "a.jar:" + folder + "/lib/*").expect(0).out())
        .contains("Put the jars");
    assertThat(project().properties())
        .containsEntry("classpath", Path.of("a.jar").toAbsolutePath() + ":lib/*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        POSTGRES + "?user=me&password=sesame",
        "jdbc:oracle:thin:me/sesame@127.0.0.1:1/snb",
        "jdbc:sqlserver://127.0.0.1:1;password=sesame",
        "exec:engine --password sesame"
      })
  void aPasswordIsInAPrivateFileAndNowhereElse(String url) throws IOException {
    Run run = init(url).expect(0);
    Run refused = init(url + "2").expect(2);

    assertThat(run.out() + run.err() + refused.err()).doesNotContain("sesame");
    assertThat(project().url()).isEqualTo(url);
    assertThat(Files.getPosixFilePermissions(folder.resolve(Project.FILE)))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aSecondRunAddsOnlyWhatIsMissing() throws IOException {
    put("notes.txt", "mine");
    init(POSTGRES).expect(0);
    Map<String, String> whole = files();
    assertThat(init(POSTGRES).expect(0).out()).doesNotContain("Wrote");
    Files.delete(folder.resolve("queries/IS7.sql"));
    Files.delete(folder.resolve(Project.FILE));

    assertThat(init(POSTGRES).expect(0).out()).contains("Wrote 1 file of the postgresql pack");

    assertThat(files()).isEqualTo(whole).containsEntry("notes.txt", "mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"queries/", ""})
  void aUsersQueriesStayAndGetStubsInPlaceOfThePack(String place) throws IOException {
    Map<String, String> own =
        Map.of(place + "interactive-complex-1.sql", "SELECT 1", place + "is2.sql", "SELECT 2");
    for (Map.Entry<String, String> file : own.entrySet()) {
      put(file.getKey(), file.getValue());
    }

    assertThat(init(POSTGRES).expect(0).out()).contains("Kept your query files", "Wrote 27 files");

    assertThat(files()).containsAllEntriesOf(own).hasSize(30);
    QueryFolder queries = QueryFolder.read(project().queriesFolder().orElseThrow());
    assertThat(Stream.of(OperationType.values()).filter(type -> !queries.operation(type).isEmpty()))
        .containsExactly(OperationType.IC1, OperationType.IS2);
  }

  @Test
  void otherFilesAreNeitherReadNorReplaced() throws IOException {
    put("schema.sql", "mine");
    byte[] notText = {-1, -2, 0};
    Files.write(folder.resolve("dump.sql"), notText);

    assertThat(init(POSTGRES).expect(0).out()).contains("Kept 1 file", "postgresql pack");

    assertThat(folder.resolve("schema.sql")).hasContent("mine");
    assertThat(folder.resolve("dump.sql")).hasBinaryContent(notText);
  }

  @Test
  void anotherProjectIsLeftAsItIs() throws IOException {
    put(Project.FILE, "url=exec:mine");
    assertThat(init(POSTGRES).expect(2).err()).contains(Project.FILE + " already exists");
    assertThat(files()).isEqualTo(Map.of(Project.FILE, "url=exec:mine"));
  }

  @Test
  void aLinkIsNeverWrittenThrough() throws IOException {
    Files.createDirectory(folder);
    Files.createSymbolicLink(folder.resolve(Project.FILE), root.resolve("elsewhere"));
    init(POSTGRES).expect(2);
    assertThat(root.resolve("elsewhere")).doesNotExist();
  }

  @Test
  void aFileInTheWayIsNamedBeforeAnythingIsWritten() throws IOException {
    put("queries", "mine");
    assertThat(init(POSTGRES).expect(2).err()).contains("queries is in the way");
    assertThat(files()).isEqualTo(Map.of("queries", "mine"));
  }

  @ParameterizedTest
  @CsvSource({
    "postgres://me:sesame@127.0.0.1:1/snb, , is not the URL of a known backend",
    "., , is not",
    "exec:, , only a scheme",
    "snb.db, --classpath=a.jar, is not",
    "http://127.0.0.1:1, --stubs, runs no query files",
    "jdbc:postgresql://127.0.0.1:1/snb, --language=cypher, leave out --language",
    "exec:engine, --language=sparql, sparql",
    "exec:Zo\uFFFD, , LC_ALL"
  })
  void aMistakeWritesNothing(String url, String option, String message) {
    assertThat(init(url, Stream.ofNullable(option).toArray()).expect(2).err())
        .contains(message)
        .doesNotContain("sesame");
    assertThat(folder).doesNotExist();
  }

  @Test
  void theNextCommandCanBeCopiedIntoAShell() {
    folder = root.resolve("my db's");
    assertThat(init("exec:engine").expect(0).out())
        .contains("--target '%s/my db'\\''s' --out".formatted(root));
  }

  @Test
  void queryPrintsTheReferenceWithoutATargetAndNeedsOneToRun() {
    List<String> reference = OperationReference.text(OperationType.IC3).lines().toList();
    assertThat(Run.of("query", "ic3").expect(0).out().lines()).isEqualTo(reference);
    assertThat(Run.of("query", "IC3", "--target", root.resolve("none")).expect(0).out().lines())
        .isEqualTo(reference);
    assertThat(Run.of("query", "IS1", "personId=1").expect(2).err()).contains("give --target");
  }
}
