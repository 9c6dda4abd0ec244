package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The durability check from the official driver's results log. */
class DriverLogTest {
  private static final long T = 1_350_000_000_000L;
  private static final String HEADER =
      "operation_type|scheduled_start_time|actual_start_time|execution_duration_MILLISECONDS|result_code|original_start_time\n";

  @TempDir private Path folder;
  private Dataset data;
  private Backend engine;

  /** Person 1 joins at T, and persons 2 and 3 both a millisecond later. */
  @BeforeEach
  void write() throws IOException {
    Path network =
        new Scenario().chain(1, 2, 3).write(folder, Layout.BASIC, true).resolve("social_network");
    Files.writeString(
        network.resolve("updateStream_0_0_forum.csv"),
        LongStream.of(1, 2, 3)
            .mapToObj(person -> time(person) + "|0|5|900|" + person + "|" + time(person) + "\n")
            .collect(Collectors.joining()));
    data = Dataset.open(folder);
    engine = Engines.recovered(data);
  }

  private static long time(long person) {
    return person == 1 ? T : T + 1;
  }

  private static Update join(long person) {
    return new AddForumMembership(900, person, Instant.ofEpochMilli(time(person)));
  }

  private static String line(long time) {
    return "LdbcShortQuery1PersonProfile|1|1|0|1|-1\nLdbcUpdate5AddForumMembership|1|1|0|0|"
        + time
        + "\n";
  }

  private DurabilityResult check(String lines) throws IOException {
    Path log = Files.writeString(folder.resolve("LDBC-results_log.csv"), HEADER + lines);
    return Durability.of(data).sawOutage().checkDriverLogs(engine, List.of(log), Progress.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "123, 2, PASS, 3",
    "12, 2, FAIL, 2",
    "12, 1, PASS, 2",
    "1, 1, FAIL, 1",
    "13, 1, INCONCLUSIVE, 1",
    "23, 2, FAIL, 2"
  })
  void rowsThatShareATimeAreCounted(
      String present, int loggedOfThePair, Verdict verdict, long verified) throws IOException {
    present.chars().forEach(digit -> engine.execute(join(digit - '0')));
    DurabilityResult result = check(line(T + 1).repeat(loggedOfThePair) + line(T));

    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.total().verified()).isEqualTo(verified);
    assertThat(result.total().acknowledged()).isEqualTo(1 + loggedOfThePair);
  }

  @Test
  void aTornLastLineIsLeftOutWhereverItIsCut() throws IOException {
    engine.execute(join(1));
    String torn = line(T + 1).strip();
    for (int end = 0; end < torn.length(); end++) {
      assertThat(check(line(T) + torn.substring(0, end)).total())
          .isEqualTo(new DurabilityResult.Counts(1, 0, 0));
    }
    assertThatThrownBy(() -> check("LdbcUpd\n" + line(T)))
        .hasMessageContaining("results_log.csv, line 2");
  }

  @Test
  void theWarmUpsLogIsFoundBesideTheOther() throws IOException {
    Files.writeString(folder.resolve("LDBC-WARMUP--results_log.csv"), HEADER + line(T));
    engine.execute(join(2));

    assertThat(check(line(T + 1)).losses())
        .map(DurabilityResult.Loss::update)
        .containsExactly(join(1));
  }

  @ParameterizedTest
  @ValueSource(longs = {T - 1, T, T + 2})
  void aLogFromOtherDataIsRefused(long extra) {
    assertThatThrownBy(() -> check(line(T) + line(extra)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("at the time " + extra);
  }

  @Test
  void anEmptyLogIsNoPass() throws IOException {
    assertThat(check("").verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }
}
