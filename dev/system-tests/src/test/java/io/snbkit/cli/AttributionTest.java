package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A report credits a result only to the system and the data that its run measured. */
class AttributionTest {
  private static final List<String> RULES = List.of("validation", "acid", "durability");

  @TempDir static Path shared;
  private static Path data;
  private static Path otherData;

  @TempDir Path folder;
  private Path results;

  @BeforeAll
  static void generate() {
    data = generate("data", 1);
    otherData = generate("other", 2);
  }

  private static Path generate(String name, long seed) {
    Path made = shared.resolve(name);
    new Generator(100, seed, Layout.COMPOSITE, DateStyle.TEXT).write(made, Progress.NONE);
    Run.of("record", "--data", made, "--out", answers(made), "--count", 150).expect(0);
    return made;
  }

  private static Path answers(Path dataset) {
    return dataset.resolve("validation_params.csv");
  }

  @BeforeEach
  void makeResults() throws IOException {
    results = Files.createDirectory(folder.resolve("results"));
  }

  private void bench(String target) {
    Run.of(
            "bench",
            "--data",
            data,
            "--target",
            target,
            "--out",
            results,
            "--operations",
            1500,
            "--scale-factor",
            1)
        .expect(0);
  }

  private Run validate(String name, Path dataset, Object... options) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "validate", "--params", answers(dataset), "--json", results.resolve(name)),
                Stream.of(options))
            .toArray());
  }

  private void acid(String name, String target) {
    Run.of("acid", "--target", target, "--only", "specification", "--json", results.resolve(name))
        .expect(0);
  }

  private String load(String target, Path dataset) {
    Run.of("load", "--data", dataset, "--target", target, "--replace").expect(0);
    return target;
  }

  private ReportOf trial(Object... options) throws IOException {
    return ReportOf.folder(
        results, Stream.concat(Stream.of("--trial"), Stream.of(options)).toArray());
  }

  @Test
  void everyRouteToOneSystemCounts() throws Exception {
    String target = "embedded:" + data;
    validate("direct.json", data, "--data", data).expect(0);
    validate("http.json", data, "--data", data.resolve("social_network"), "--via", "http")
        .expect(0);
    try (Backend engine = Backends.open(target);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      acid("acid.json", server.httpUrl());
      bench(server.grpcUrl());
    }

    Path page = folder.resolve("report.md");
    ReportOf report = trial("--out", page).expect(0);
    assertThat(Stream.of("direct.json", "http.json", "acid.json").map(report::standing))
        .containsOnly("attributed");
    assertThat(RULES.stream().map(report::verdict)).containsExactly("pass", "pass", "missing");

    JsonNode subject =
        new ObjectMapper().readTree(results.resolve("direct.json").toFile()).get("subject");
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(answers(data)));
    assertThat(subject.get("inputFingerprint").asText())
        .isEqualTo("sha256:" + HexFormat.of().formatHex(hash));
    assertThat(subject.get("target").asText()).isEqualTo(target);
    assertThat(subject.get("covered").asText()).isEqualTo("150 operations of 29 of the 29 types");
    assertThat(Instant.parse(subject.get("started").asText()))
        .isBefore(Instant.parse(subject.get("ended").asText()));
    assertThat(subject.get("dataset")).isEqualTo(report.json().at("/subject/dataset"));
    assertThat(Files.readString(page))
        .contains(
            Stream.of("backend", "instance", "dataset", "inputFingerprint", "covered")
                .map(field -> subject.get(field).asText())
                .toArray(String[]::new));
  }

  @Test
  void twoRoutesToOneServerAreNoComparison() {
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      for (String against : List.of(server.grpcUrl(), "embedded:" + data)) {
        Run.of(
                "compare",
                "--data",
                data,
                "--target",
                server.httpUrl(),
                "--against",
                against,
                "--read-only",
                "--count",
                60)
            .expect(against.startsWith("grpc") ? 3 : 0);
      }
    }
  }

  @Test
  void aPostgresRunTakesOnlyItsOwnEvidence() throws Exception {
    try (LocalDatabase postgres = LocalDatabase.postgres("trust")) {
      String url = load(postgres.url(), otherData);
      validate("other-data.json", otherData, "--target", url).expect(0);
      validate("engine.json", data, "--data", data).expect(0);
      acid("engine-acid.json", "embedded:" + data);
      acid("unsynced-acid.json", url + "&options=-c%20synchronous_commit=off");
      bench(load(url, data));

      ReportOf report = trial("--vouch", results.resolve("engine.json")).expect(0);
      assertThat(report.json().get("evidence").findValuesAsText("standing"))
          .containsExactlyInAnyOrder("foreign", "foreign", "foreign", "foreign", "attributed");
      assertThat(report.standing("REHEARSAL-answers.json")).isEqualTo("attributed");
      assertThat(RULES.stream().map(report::verdict)).containsOnly("missing");
      assertThat(report.found("validation")).contains("another data set", "another system");

      Run.of("reset", "--target", url).expect(0);
      try (Backend database = Backends.open(url.replace("127.0.0.1", "localhost"));
          SnbServer server = SnbServer.start(database, ServerOptions.FREE_PORTS)) {
        validate("served.json", data, "--target", server.grpcUrl()).expect(0);
      }
      assertThat(trial().expect(0).verdict("validation")).isEqualTo("pass");
      assertThat(Files.readString(results.resolve("served.json")))
          .doesNotContain(LocalDatabase.PASSWORD);
    }
  }

  @Test
  void anotherStoreCountsOnlyIfTheUserVouchesForIt() throws IOException {
    acid("acid.json", load("embedded:" + folder.resolve("one"), data));
    bench(load("embedded:" + folder.resolve("two"), data));
    assertThat(trial().expect(0).standing("acid.json")).isEqualTo("unattributed");
    assertThat(trial().verdict("acid")).isEqualTo("missing");

    Path page = folder.resolve("report.html");
    ReportOf vouched = trial("--vouch", results.resolve("acid.json"), "--out", page).expect(0);
    assertThat(vouched.verdict("acid")).isEqualTo("pass");
    assertThat(
            List.of(
                vouched.run().out().lines().reduce((a, b) -> b).orElseThrow(),
                Files.readString(page)))
        .allSatisfy(text -> assertThat(text).contains("the user vouches for acid.json"));
  }

  @Test
  void aValidationNeedsAll29Types() throws IOException {
    bench("embedded:" + data);
    validate("some.json", data, "--data", data, "--only", "IS1").expect(0);
    ReportOf report = trial("--vouch", results.resolve("some.json")).expect(3);
    assertThat(report.verdict("validation")).isEqualTo("inconclusive");
    assertThat(report.found("validation")).contains("only 1 of the 29 types");
    validate("lines.json", data, "--data", data, "--lines", "1-149").expect(0);
    assertThat(trial().expect(3).found("validation")).contains("a run of chosen lines");
    validate("all.json", data, "--data", data).expect(0);
    assertThat(trial().expect(0).verdict("validation")).isEqualTo("pass");
  }

  /** A vendor's database, which tells neither its instance nor its data set. */
  private static final class Vendor extends ForwardingBackend {
    private volatile Backend engine;

    Vendor load(Path dataset) {
      engine = Backends.open("embedded:" + dataset);
      return this;
    }

    @Override
    protected Backend target() {
      return engine;
    }

    @Override
    public BackendInfo info() {
      return BackendInfo.complete("A vendor's database");
    }
  }

  @Test
  void aVendorsServerIsKnownByItsAddressAndItsDataByTheUpdates() throws IOException {
    Vendor vendor = new Vendor().load(otherData);
    try (SnbServer server = SnbServer.start(vendor, ServerOptions.FREE_PORTS);
        SnbServer second = SnbServer.start(new Vendor().load(data), ServerOptions.FREE_PORTS)) {
      validate("other-data.json", otherData, "--target", server.httpUrl()).expect(0);
      validate("other-server.json", data, "--target", second.httpUrl()).expect(0);
      vendor.load(data);
      bench(server.grpcUrl());
      ReportOf report = trial().expect(0);
      assertThat(Stream.of("other-data.json", "other-server.json").map(report::standing))
          .containsOnly("unattributed");
      assertThat(report.verdict("validation")).isEqualTo("missing");

      vendor.load(data);
      validate("own.json", data, "--target", server.httpUrl()).expect(0);
      assertThat(trial().expect(0).verdict("validation")).isEqualTo("pass");
    }
  }

  @Test
  void aFailureOfTheSameSystemCountsOnAnyDataAndOneOfNoKnownSystemIsADoubt() throws IOException {
    String store = load("embedded:" + folder.resolve("store"), otherData);
    validate("validate.json", data, "--target", store).expect(1);
    bench(load(store, data));
    assertThat(trial().expect(1).verdict("validation")).isEqualTo("fail");

    Files.delete(results.resolve("REHEARSAL-subject.json"));
    assertThat(trial().expect(3).found("validation")).contains("failed, and is unattributed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " \n", "{}", "null", "{\"formatVersion\": 1, \"check\": \"vali", "\0\0\0"})
  void anEmptyOrUnreadableResultMeansNoVerdict(String text) throws IOException {
    ResultFolder.punctual(results);
    Path file = Files.writeString(results.resolve("validate.json"), text);
    assertThat(trial().expect(3).found("result-files")).contains(file.toString());

    Path elsewhere = Files.move(file, folder.resolve("validate.json"));
    trial().expect(0);
    trial("--with", elsewhere).expect(3);
  }

  @Test
  void aResultIsKnownByItsContentWhateverItsName() throws IOException {
    String store = load("embedded:" + folder.resolve("store"), otherData);
    validate("my-validation.json", data, "--target", store).expect(1);
    bench(load(store, data));
    Files.writeString(results.resolve("v-failed-actual.json"), "[ ]");
    assertThat(trial().expect(1).verdict("validation")).isEqualTo("fail");
    Files.delete(results.resolve("my-validation.json"));
    trial().expect(0);
  }

  @Test
  void aProductThatAgreesWithItselfIsNotValidated() throws IOException {
    Vendor vendor = new Vendor();
    try (SnbServer server = SnbServer.start(vendor.load(data), ServerOptions.FREE_PORTS);
        SnbServer copy = SnbServer.start(new Vendor().load(data), ServerOptions.FREE_PORTS)) {
      bench(server.httpUrl());
      for (String against : List.of(copy.httpUrl(), "embedded:" + data)) {
        vendor.load(data);
        Run.of(
                "compare",
                "--data",
                data,
                "--target",
                server.httpUrl(),
                "--against",
                against,
                "--count",
                300,
                "--json",
                results.resolve("compare.json"))
            .expect(0);
        assertThat(trial().verdict("validation"))
            .isEqualTo(against.startsWith("http") ? "missing" : "pass");
      }
    }
  }

  @Test
  void aRunsSubjectThatCannotBeReadMeansNoVerdict() throws IOException {
    bench("embedded:" + data);
    Path file = results.resolve("REHEARSAL-subject.json");
    String sound = Files.readString(file);
    for (String field : List.of("formatVersion", "started", "ended")) {
      Files.writeString(file, sound.replaceFirst("(\"" + field + "\" : )[^,]*", "$1\"n/a\""));
      assertThat(trial().expect(3).found("result-files")).contains(file.toString());
    }
  }

  @Test
  void theSubjectOfAnEarlierRunIsNotThisOnes() throws IOException {
    bench("embedded:" + data);
    validate("validate.json", data, "--data", data).expect(0);
    Path later = ResultFolder.punctual(folder.resolve("later"));
    Files.copy(results.resolve("REHEARSAL-subject.json"), later.resolve("X-subject.json"));
    assertThat(
            ReportOf.folder(later, "--trial", "--with", results.resolve("validate.json"))
                .standing("validate.json"))
        .isEqualTo("unattributed");
  }

  @Test
  void resultsOfTheFirstReleaseAreShownAndCountOnlyOnTheUsersWord() throws IOException {
    bench("embedded:" + data);
    Path released = TestPaths.inCheckout("tools/cli/src/test/resources/results-version-1");
    List<String> names = List.of("validate.json", "acid.json", "durability.json", "load.json");
    for (String name : names) {
      Files.copy(released.resolve(name), results.resolve(name));
    }
    Path page = folder.resolve("report.md");
    ReportOf report = trial("--out", page).expect(0);
    assertThat(names.stream().map(report::standing)).containsOnly("unattributed");
    assertThat(RULES.stream().map(report::verdict)).containsOnly("missing");
    assertThat(Files.readString(page))
        .contains(
            "pass, unattributed", "| 120 | 0 |", "Atomicity-RB", "| 66 | 66 |", "Step of the load");

    ReportOf vouched =
        trial("--vouch", results.resolve("validate.json"), "--vouch", results.resolve("acid.json"))
            .expect(0);
    assertThat(RULES.stream().map(vouched::verdict)).containsExactly("pass", "pass", "missing");
  }
}
