package io.snbkit.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.bridge.hosting.DriverClassPath;
import io.snbkit.dataset.Layout;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs tar and the shell's launcher")
class ArchiveIT {
  private static final String NAME = "snbkit-" + System.getProperty("snbkit.version");
  private static final Path TESTCONTAINERS_JAR =
      TestPaths.inCheckout(
          "distribution/target/" + NAME.replace("snbkit", "snbkit-distribution") + ".jar");
  private static final long SIZE_LIMIT = 100_000_000;
  private static final String FROM_CLASS_ARCHIVE = "source: shared objects file (top)";

  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    Path parent = Files.createDirectory(folder.resolve("my tools"));
    Command.start(parent, "tar", "-xzf", archive(".tar.gz")).expectExit(0);
    home = parent.resolve(NAME);
  }

  private static List<Path> classArchives() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("class-data"))) {
      return files.filter(file -> file.toString().endsWith(".jsa")).toList();
    }
  }

  private static String versionWith(String javaOptions) throws Exception {
    return versionWith(javaOptions, home);
  }

  private static String versionWith(String javaOptions, Path unpacked) throws Exception {
    return Command.start(
            folder,
            "env",
            "SNBKIT_JAVA_OPTS=" + javaOptions,
            unpacked.resolve("bin/snbkit"),
            "--version")
        .expectExit(0);
  }

  @Test
  void theLauncherMakesOneClassArchiveAndStartsFromIt() throws Exception {
    String version = versionWith("");
    Path archive = classArchives().get(0);
    FileTime made = Files.getLastModifiedTime(archive);

    assertThat(version.lines()).containsExactly(NAME.replaceFirst("-", " "));
    assertThat(versionWith("-Xlog:class+load")).contains(FROM_CLASS_ARCHIVE);
    assertThat(versionWith("-Xlog:class+load -Xshare:auto")).doesNotContain(FROM_CLASS_ARCHIVE);
    // This option does not suit the archive.
    assertThat(versionWith("-XX:-UseCompressedOops")).isEqualTo(version);
    assertThat(classArchives()).containsExactly(archive);
    assertThat(Files.getLastModifiedTime(archive)).isEqualTo(made);
  }

  /** Java 17 archives only its own classes if the jars' path has a space, as the others' has. */
  @Test
  void inAPlainFolderTheClassArchiveHoldsSnbkitToo(@TempDir Path plain) throws Exception {
    Command.start(plain, "tar", "-xzf", archive(".tar.gz")).expectExit(0);

    assertThat(versionWith("-Xlog:class+load", plain.resolve(NAME)))
        .contains("io.snbkit.cli.Main " + FROM_CLASS_ARCHIVE);
  }

  private static Path archive(String ending) {
    return TestPaths.inCheckout("distribution/target/" + NAME + ending);
  }

  @Test
  void theDemoPassesThroughALinkFromAnotherFolder() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("snbkit"), home.resolve("bin/snbkit"));
    Path report = folder.resolve("demo/report.html");
    List<String> reports = List.of("--json", "r.json", "--junit", "r.xml");

    assertThat(
            Command.start(folder, link, "demo", "--out", report.getParent(), reports).expectExit(0))
        .contains("The report is " + report)
        .containsPattern("validate-http +PASS: 1500 checked, 0 mismatches, 29 of 29")
        .containsPattern("validate-grpc +PASS: 1500 checked, 0 mismatches, 29 of 29")
        .doesNotContain("building", "\tat ");
    JsonNode json = new ObjectMapper().readTree(folder.resolve("r.json").toFile());
    assertThat(json.at("/verdict").asText()).isEqualTo("pass");
    assertThat(json.at("/checks/durability/verified").asInt()).isPositive();
    assertThat(json.at("/checks/bench/operations/IS1/count").asInt()).isPositive();
    assertThat(json.at("/checks/acid-grpc/strongestModel").asText()).isEqualTo("serializable");
    Document junit =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("r.xml").toFile());
    assertThat(junit.getElementsByTagName("testcase").getLength())
        .isEqualTo(5 * 29 + 2 * 49 + 33 + 4);
    assertThat(Files.readString(report))
        .contains("validate-grpc", "G2-item", "Recovery, seconds", "1,500 checked, 0 wrong");
  }

  @Test
  void theZipHoldsTheSameFiles() throws IOException {
    try (ZipFile zip = new ZipFile(archive(".zip").toFile());
        Stream<Path> unpacked = Files.walk(home)) {
      assertThat(zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .containsExactlyInAnyOrderElementsOf(
              unpacked
                  .filter(Files::isRegularFile)
                  .filter(file -> !file.startsWith(home.resolve("class-data")))
                  .map(file -> home.getParent().relativize(file).toString())
                  .toList())
          .contains(NAME + "/bin/snbkit.cmd", NAME + "/properties/http.properties")
          .noneMatch(name -> name.matches(".*(testkit|driver-api|junit).*\\.jar"));
    }
  }

  @Test
  void theLibrariesAreThoseThatTheManifestNames() throws IOException {
    try (JarFile jar = new JarFile(home.resolve("snbkit.jar").toFile());
        Stream<Path> libraries = Files.list(home.resolve("lib"))) {
      assertThat(libraries.map(file -> "lib/" + file.getFileName()))
          .containsExactlyInAnyOrder(
              jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "));
    }
  }

  @Test
  void theDriverFindsTheConnectors() {
    Path driver = TestPaths.inCheckout("driver/api/target/classes");
    assertThat(DriverClassPath.of(home, driver.toString()))
        .containsExactly(
            home.resolve("connectors/snbkit-connector-http-all.jar"),
            home.resolve("connectors/snbkit-connector-grpc-all.jar"),
            driver);
    assertThatThrownBy(() -> DriverClassPath.of(home, ""))
        .hasMessageContaining("--classpath")
        .hasMessageNotContaining("mvnw");
  }

  @Test
  void theShellCompletesCommandsAndFlags() throws Exception {
    Command.require("bash");
    String script =
        "source completion/snbkit.bash; COMP_WORDS=(snbkit serve --tls); COMP_CWORD=2;"
            + " COMP_LINE='snbkit serve --tls'; _complete_snbkit; echo \"${COMPREPLY[@]}\"";
    assertThat(Command.start(folder, "bash", "-c", "cd \"$0\"; " + script, home).expectExit(0))
        .contains("--tls-cert", "--tls-key");
  }

  @Test
  void eachJarIsAModuleThatIsNamedAfterItsPackages() throws IOException {
    try (Stream<Path> libraries = Files.list(home.resolve("lib"))) {
      Path[] ours =
          libraries
              .filter(jar -> jar.getFileName().toString().startsWith("snbkit-"))
              .toArray(Path[]::new);
      assertThat(ModuleFinder.of(ours).findAll().stream().map(ModuleReference::descriptor))
          .hasSize(ours.length)
          .allSatisfy(
              module ->
                  assertThat(module.packages()).allMatch(name -> name.startsWith(module.name())));
    }
  }

  @Test
  void anArchiveExceedsTheLimitOnlyByDuckDbsLibraryForOnePlatform() throws IOException {
    List<Path> libraries = duckDbFilesIn(home.resolve("native"));
    assertThat(libraries).hasSize(1);
    long limit = SIZE_LIMIT + Files.size(libraries.get(0));
    assertThat(List.of(archive(".tar.gz"), archive(".zip")))
        .allSatisfy(file -> assertThat(Files.size(file)).as("%s", file).isLessThanOrEqualTo(limit));
  }

  @Test
  void theJarForTestcontainersStaysWithinTheLimitWithoutDuckDb() throws IOException {
    assertThat(Files.size(TESTCONTAINERS_JAR)).isLessThanOrEqualTo(SIZE_LIMIT);
    try (FileSystem jar = FileSystems.newFileSystem(TESTCONTAINERS_JAR)) {
      assertThat(duckDbFilesIn(jar.getPath("/"))).isEmpty();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it runs the first stage of the Dockerfile")
  void soDoesTheImagesPayload() throws Exception {
    Path image = folder.resolve("image");
    Command.start(folder, home.resolve("docker/build"), home, image).expectExit(0);

    assertThat(bytesIn(image)).isLessThanOrEqualTo(SIZE_LIMIT);
    assertThat(duckDbFilesIn(image)).isEmpty();
  }

  private static List<Path> duckDbFilesIn(Path top) throws IOException {
    try (Stream<Path> files = Files.walk(top)) {
      return files.filter(file -> file.toString().matches(".*/duckdb[^/]*\\.jar")).toList();
    }
  }

  @Test
  void theNoticeNamesEachLibrary() throws IOException {
    List<String> patterns =
        Files.readAllLines(home.resolve("NOTICE")).stream()
            .filter(line -> line.startsWith("  "))
            .flatMap(line -> Stream.of(line.strip().split(", *")))
            .map(name -> name.replace("*", ".*") + "-\\d.*\\.jar")
            .toList();
    try (Stream<Path> libraries = Files.list(home.resolve("lib"))) {
      assertThat(libraries.map(jar -> jar.getFileName().toString()))
          .filteredOn(jar -> !jar.startsWith("snbkit-"))
          .isNotEmpty()
          .allMatch(jar -> patterns.stream().anyMatch(jar::matches), "is named in NOTICE");
    }
  }

  private static long bytesIn(Path top) throws IOException {
    try (Stream<Path> files = Files.walk(top)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "x86_64, linux64",
    "x86_64-musl, linux64-musl",
    "aarch64, linux-aarch64",
    "aarch64-musl, linux-aarch64-musl",
    "ppc64le, linux-ppc64le",
    "riscv64, linux-riscv64",
    "s390x, linux-s390x"
  })
  void theJarForTestcontainersServesEachPlatformOfTheBaseImages(String platform, String rocksDb)
      throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(TESTCONTAINERS_JAR);
        FileSystem natives =
            FileSystems.newFileSystem(
                jar.getPath("io/snbkit/distribution/native/linux-" + platform + ".jar"))) {
      assertThat(natives.getPath("librocksdbjni-" + rocksDb + ".so")).isNotEmptyFile();
    }
  }

  /** Each library finds its native code in another jar than its classes. */
  @Test
  void compressedFilesAndNettysNativeCodeWork() throws Exception {
    Path program =
        Files.writeString(
            folder.resolve("Natives.java"),
            """
            class Natives {
              public static void main(String[] none) {
                com.github.luben.zstd.util.Native.load();
                io.grpc.netty.shaded.io.netty.handler.ssl.OpenSsl.ensureAvailability();
              }
            }
            """);
    Command.start(folder, Command.shortJava("-cp", home.resolve("snbkit.jar"), program))
        .expectExit(0);
  }

  @Test
  void anArchiveForAnotherPlatformNamesTheRemedy() throws Exception {
    Path other = Files.createDirectory(folder.resolve("other"));
    Command.start(other, "tar", "-xzf", archive(".tar.gz"), "--exclude", "*/native/*")
        .expectExit(0);
    Path data = new Scenario().write(other.resolve("data"), Layout.COMPOSITE, true);

    assertThat(
            Command.start(
                    other,
                    other.resolve(NAME + "/bin/snbkit"),
                    List.of("load", "--data", data, "--target", "embedded:store"))
                .expectExit(3))
        .contains(System.getProperty("os.arch"), "use the archive for this platform")
        .doesNotContain("\tat ");
    // DuckDB's driver prints a stack trace of its own before that.
    assertThat(loadDuckDb(other.resolve(NAME), data).expectExit(2))
        .contains(System.getProperty("os.arch"), "use the archive for this platform");
  }

  @Test
  void duckDbLoadsWithNoFurtherStep(@TempDir Path own) throws Exception {
    Path data = new Scenario().write(own.resolve("data"), Layout.COMPOSITE, true);

    loadDuckDb(home, data).expectExit(0);

    assertThat(own.resolve("snb.duckdb")).isNotEmptyFile();
  }

  private static Command loadDuckDb(Path unpacked, Path data) throws IOException {
    return Command.start(
        data.getParent(),
        unpacked.resolve("bin/snbkit"),
        List.of("load", "--data", data, "--target", "jdbc:duckdb:snb.duckdb"));
  }
}
