package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorCommandTest {
  private static final String PREFIX = "ldbc.snb.interactive.";

  @TempDir static Path shared;
  @TempDir Path folder;
  private static Path sample;
  private static SnbServer server;

  @BeforeAll
  static void serve() {
    sample = shared.resolve("sample");
    Generator.SAMPLE.write(sample, Progress.NONE);
    server = serve(sample);
    Run.of(
            "plan",
            "--data",
            sample,
            "-P",
            TestPaths.inCheckout("properties/http.properties"),
            "-p",
            "url",
            server.httpUrl(),
            "--tcr",
            0.001,
            "--warmup",
            "5s",
            "--window",
            "20m",
            "--out",
            shared.resolve("run.properties"))
        .expect(0);
  }

  private static SnbServer serve(Path data) {
    return SnbServer.start(Backends.open("embedded:" + data), ServerOptions.FREE_PORTS);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private Run doctor(UnaryOperator<String> change, Object... more) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("run.properties"),
            change.apply(Files.readString(shared.resolve("run.properties"))));
    return Run.of(Stream.concat(Stream.of("doctor", "-P", file), Stream.of(more)).toArray());
  }

  private Run doctor(String lines) throws IOException {
    return doctor(text -> text + lines + "\n");
  }

  @Test
  void aPlannedFilePassesAndShowsTheRealThreads() throws IOException {
    Path json = folder.resolve("doctor.json");
    assertThat(doctor(text -> text, "--json", json).expect(0).out())
        .contains("4 read threads", "2 write threads", "PASS: 0 problems, 0 warnings");
    assertThat(new ObjectMapper().readTree(json.toFile()).get("writeThreads").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          thread_cuont=8|the nearest is thread_count
          Thread_Count=8|the nearest is thread_count
          time_compresion_ratio=1|the nearest is time_compression_ratio
          update_interleave=5|the nearest is ldbc.snb.interactive.update_interleave
          ldbc.snb.interactive.LdbcQuery7_enabled=true|the nearest is ldbc.snb.interactive.LdbcQuery7_enable
          readTimeot=5|the nearest is readTimeout
          readTimeout=5s|readTimeout is '5s'
          thread_count=many|give a whole number
          time_compression_ratio=0,001|a decimal point
          url=http://<host>:10000|unfilled placeholder
          operation_count=${COUNT}|unfilled placeholder
          ldbc.snb.interactive.updates_dir=/path/to/updates|unfilled placeholder
          ldbc.snb.interactive.parameters_dir=nowhere|no such folder
          ldbc.snb.interactive.updates_dir=.|holds no *_forum.csv
          ldbc.snb.interactive.updates_dir=|updates_dir is missing
          ldbc.snb.interactive.update_interleave=48607|the data set's is 441097
          ldbc.snb.interactive.LdbcQuery9_freq=9000|32 bits for IC9
          operation_count=900000000|too few updates
          ldbc.snb.interactive.parameters_dir=jürgen|reads its files as Latin-1
          password=grün|reads its files as Latin-1
          operation_count=0|nothing would run
          mode=validate_database|validate_database is missing
          db=io.snbkit.http.HttpDB|give io.snbkit.http.HttpDb
          token=abc|a token cannot be one
          """)
  @Slow
  void eachMistakeIsNamed(String line, String message) throws IOException {
    assertThat(doctor(line).expect(1).out()).containsPattern("PROBLEM.*" + Pattern.quote(message));
  }

  /** The official driver wrote files of these lengths from the sample. */
  @ParameterizedTest
  @CsvSource({
    "3000, 5000, scale_factor=1000, 626 lines in place of",
    "3000, 5000, LdbcQuery1_freq=7 LdbcShortQuery2PersonPosts_enable=false, 688 lines in place of",
    "300, 10000000, scale_factor=1, '300 lines, and'"
  })
  void aValidationFileIsWorkedOutWithTheFrequenciesOfItsMode(
      int size, int operations, String keys, String length) throws IOException {
    String lines =
        String.join(
            "\n",
            "mode=create_validation",
            "validate_database=created.csv",
            "validation_parameters_size=" + size,
            "operation_count=" + operations,
            PREFIX + keys.replace(" ", "\n" + PREFIX));
    assertThat(doctor(lines).expect(0).out())
        .contains("would have " + length, "would have no IU1, IU8;")
        .doesNotContain("for an audit");
  }

  @Test
  void missingKeysAreNamedTogether() throws IOException {
    assertThat(
            doctor(text -> text.replaceAll("(?m)^(workload|.*scale_factor|.*Query3_enable).*", ""))
                .expect(1)
                .out())
        .contains("workload is missing", "scale_factor is missing", "LdbcQuery3_enable is missing");
  }

  @Slow
  @Test
  void theKeysOfTheAuditedSystemsPass() throws IOException {
    String others =
        """
        readTimeout=5000000
        connectTimeout=5000000
        connectPoolMaxIdle=10
        keepAliveDuration=5000
        maxRequestsPerHost=180
        maxRequests=180
        printQueryNames=false
        queryDir=queries/
        validate_workload=true
        peer_identifiers=
        status=1
        status=1
        """;
    assertThat(doctor(others).expect(0).out()).contains("0 warnings");
    String grpc =
        "db=io.snbkit.grpc.GrpcDb\nhost=127.0.0.1\nport=" + URI.create(server.grpcUrl()).getPort();
    doctor(text -> text.replaceFirst("url=.*", "") + others + grpc).expect(0);
  }

  @Test
  void whatThePlainDriverWouldMisreadGetsAWarning() throws IOException {
    assertThat(
            doctor(text -> "\uFEFF" + text.replace("\n", "\r\n") + "thread_count=8 \r\n")
                .expect(0)
                .out())
        .contains("byte-order mark", "spaces after the value of thread_count", "8 read threads");
  }

  @Test
  void aPasswordIsNeverShown() throws IOException {
    assertThat(doctor("password=${s3cret}").expect(0).out())
        .contains("placeholder")
        .doesNotContain("s3cret");
  }

  @Test
  void aForwardReferenceIsNamed() throws IOException {
    Path data = folder.resolve("data");
    Generator.SAMPLE.write(data, Progress.NONE);
    Path stream = data.resolve("social_network/updateStream_0_0_forum.csv");
    List<String> rows = new ArrayList<>(Files.readAllLines(stream));
    String post =
        rows.stream()
            .skip(5)
            .filter(row -> row.split("\\|")[2].equals("6"))
            .findFirst()
            .orElseThrow();
    String time = rows.get(0).split("\\|")[0];
    rows.add(
        0, String.join("|", time, "0", "2", post.split("\\|")[11], post.split("\\|")[3], time));
    Files.write(stream, rows);
    assertThat(
            doctor(text -> text, "-p", PREFIX + "updates_dir", stream.getParent()).expect(1).out())
        .containsPattern("PROBLEM +streams .*_forum.csv, line [0-9]+: .*refers forward");
  }

  @Test
  void parametersThatTheDriverWouldMisreadAreNamed() throws IOException {
    Path data = folder.resolve("data");
    Generator.SAMPLE.write(data, Progress.NONE);
    Path file = data.resolve("substitution_parameters/interactive_2_param.txt");
    Files.writeString(file, Files.readString(file).replaceAll("(?m)^(.*)\\|(.*)$", "$2|$1"));
    assertThat(
            doctor(text -> text, "-p", PREFIX + "parameters_dir", file.getParent()).expect(1).out())
        .contains("interactive_2_param.txt, line 2", "in the order personId|maxDate");
  }

  @Test
  @Slow
  void anUpdatedBackendIsAProblemAndAStoppedOneNoVerdict() throws IOException {
    String url;
    try (SnbServer used = serve(sample)) {
      url = used.httpUrl();
      Run.of(
              "bench",
              "--data",
              sample,
              "--target",
              url,
              "--out",
              folder,
              "--operations",
              300,
              "--scale-factor",
              1)
          .expect(0);
      assertThat(doctor("url=" + url).expect(1).out()).contains("already been updated", "reload");
    }
    assertThat(doctor("url=" + url).expect(3).out()).contains("cannot reach");
  }

  @Test
  void aBackendWithAnotherDataSetIsAProblem() throws IOException {
    Run.of("generate", "--out", folder.resolve("other"), "--seed", 99).expect(0);
    try (SnbServer other = serve(folder.resolve("other"))) {
      assertThat(doctor("url=" + other.httpUrl()).expect(1).out()).contains("another data set");
    }
    try (SnbServer empty =
        SnbServer.start(FakeBackends.refusing(ErrorCode.NOT_FOUND), ServerOptions.FREE_PORTS)) {
      assertThat(doctor("url=" + empty.httpUrl()).expect(1).out())
          .contains("another data set, or none");
    }
  }

  @Test
  void aValidationIsCheckedByItsOwnFile() throws IOException {
    Path answers =
        TestPaths.inCheckout("tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv");
    String mode = "mode=validate_database\nvalidate_database=";
    assertThat(doctor(mode + answers).expect(0).out())
        .contains("one thread", "none of the run's first updates");
    assertThat(doctor(mode + Files.createFile(folder.resolve("empty.csv"))).expect(1).out())
        .contains("would pass unchecked");
  }

  @Test
  void aDbThatIsNotAtHandGivesNoVerdict() throws IOException {
    assertThat(doctor("db=com.example.Db").expect(3).out()).contains("--classpath");
  }
}
