package io.snbkit.bridge.hosting;

import static io.snbkit.bridge.hosting.Vendor.SCRIPTED;
import static io.snbkit.bridge.hosting.Vendor.ask;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.util.Throwables.getStackTrace;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LdbcProviderTest {
  private final PrintStream realErr = System.err;
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  @BeforeEach
  void captureErr() {
    System.setErr(new PrintStream(err, true, UTF_8));
  }

  @AfterEach
  void restoreErr() {
    System.setErr(realErr);
  }

  private Backend open(String... lines) throws IOException {
    return Vendor.open(Vendor.file(folder, lines));
  }

  /** Makes a jar of one file, and returns the wildcard that finds it. */
  private String jar(String file, String content) throws IOException {
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve("v.jar")))) {
      jar.putNextEntry(new JarEntry(file));
      jar.write(content.getBytes(UTF_8));
    }
    return folder + File.separator + "*";
  }

  @Test
  void theDbGetsItsPropertiesAsFromTheDriver() throws IOException {
    try (Backend backend =
        open("database=" + ScriptedDb.class.getName(), "mode=create_validation", "city=Köln")) {
      assertThat(ask(backend, "om")).isEqualTo("create_validation");
      assertThat(ask(backend, "tc")).isEqualTo("1");
      assertThat(ask(backend, "city")).isEqualTo("Köln");
    }
  }

  @Test
  void theDbRunsInItsOwnClassLoaderAndSeesNoneOfOurLibraries() throws IOException {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    assertThat(before.getResource("org/junit")).isNotNull();
    try (Backend backend = open(SCRIPTED)) {
      assertThat(ask(backend, "own context")).isEqualTo("true");
      assertThat(ask(backend, "sees junit")).isEqualTo("false");
    }
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }

  @Test
  void itsJdbcDriversAreRegistered() throws IOException {
    String jar = jar("META-INF/services/java.sql.Driver", VendorJdbcDriver.class.getName());
    try (Backend backend =
        Vendor.open(Vendor.file(folder, SCRIPTED), jar + File.pathSeparator + Vendor.CLASS_PATH)) {
      assertThat(ask(backend, "jdbc")).contains("VendorJdbcDriver");
    }
  }

  @Test
  void openDbsShareNoStaticFieldsAndAClosedOnesClassesAreUsedAgain() throws IOException {
    Path file = Vendor.file(folder, SCRIPTED);
    Backend first = Vendor.open(file);
    try (Backend second = Vendor.open(file)) {
      assertThat(ask(second, "counts")).isEqualTo("1 starts, 0 closes");
      first.close();
      first.close();
      try (Backend otherFile = open(SCRIPTED);
          Backend third = Vendor.open(file)) {
        assertThat(ask(otherFile, "counts")).isEqualTo("1 starts, 0 closes");
        assertThat(ask(third, "counts")).isEqualTo("2 starts, 1 closes");
      }
    }
  }

  @Test
  void aFailureToCloseIsOnlyAWarning() throws IOException {
    open(SCRIPTED, "failToClose").close();

    assertThat(err.toString(UTF_8)).contains("failed to close (java.io.IOException: stuck)");
  }

  @Test
  void aPathThatIsMeantForAnotherFolderGetsAWarning() throws IOException {
    Files.createDirectory(folder.resolve("queries"));
    Path below = Files.createDirectory(folder.resolve("driver"));

    Vendor.open(Vendor.file(below, SCRIPTED, "queryDir=queries", "name=queries", "logFile=new"))
        .close();

    assertThat(err.toString(UTF_8).lines().filter(line -> line.startsWith("WARNING")))
        .singleElement()
        .asString()
        .contains("queryDir")
        .endsWith("run the command in " + folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password=hunter2",
        "db.pass=hunter2",
        "authToken=hunter2 ",
        "endpoint=bolt://neo4j:hunter2@db.example:7687",
        "endpoint=jdbc:x://db.example/snb?user=u&password=hunter2&ssl=true"
      })
  void noMessageShowsAPassword(String line) throws IOException {
    Throwable atStart = catchThrowable(() -> open(SCRIPTED, line, "onInit=leak"));
    try (Backend backend = open(SCRIPTED, line)) {
      assertThat(new Throwable[] {atStart, catchThrowable(() -> ask(backend, "leak"))})
          .allSatisfy(
              failure -> {
                assertThat(failure)
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining("***");
                assertThat(getStackTrace(failure)).doesNotContain("hunter2");
              });
    }
    assertThat(err.toString(UTF_8)).contains("starting with").doesNotContain("hunter2");
  }

  @Test
  void maskingAPasswordKeepsTheMarkOfAnOutage() throws IOException {
    try (Backend backend = open(SCRIPTED, "password=hunter2")) {
      assertThatThrownBy(() -> ask(backend, "typed outage"))
          .hasMessageContaining("password=***")
          .matches(failure -> Failures.isOutage((SnbException) failure));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          db=                 | INVALID_ARGUMENT | names no Db class; add a line such as db=
          db=com.example.Gone | INVALID_ARGUMENT | com.example.Gone, which is not on the class path; give
          db=java.lang.String | INVALID_ARGUMENT | does not extend the Db of the LDBC driver 1.2.0
          folder=C:\\users    | INVALID_ARGUMENT | has a malformed
          onInit=library      | INVALID_ARGUMENT | needs the class org.example.Client
          onInit=linkage      | INVALID_ARGUMENT | personId()); it needs the LDBC driver 1.2.0
          onInit=refused      | UNAVAILABLE      | ScriptedDb did not start (java.net.ConnectException
          onInit=syntax       | UNAVAILABLE      | bad syntax); check its keys in
          """)
  void aFailedStartNamesItsCauseAndTheRemedy(String line, ErrorCode code, String message) {
    assertThatThrownBy(() -> open(SCRIPTED, line))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            SnbException.class, failure -> assertThat(failure.code()).isEqualTo(code));
  }

  @ParameterizedTest
  @CsvSource({
    "com/ldbc/driver/Db.class,           v.jar holds another version of the LDBC driver",
    "org/ldbcouncil/snb/driver/Db.class, v.jar holds another version of the LDBC driver",
    "com/example/MyDb.class,             the LDBC driver 1.2.0 is not at hand"
  })
  void aClassPathWithoutTheRightDriverIsRefused(String file, String message) {
    assertThatThrownBy(() -> Vendor.open(Vendor.file(folder, SCRIPTED), jar(file, "")))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theUrlMustNameAFile() {
    assertThatThrownBy(() -> Backends.open("ldbc:")).hasMessageContaining("names no file");
    assertThatThrownBy(() -> Backends.open("LDBC:" + folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("cannot read " + folder);
  }
}
