package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Claims of real-time or session order, from the run to the verdict. */
class OrderedClaimsTest {
  private static final int LISTS = 40;

  private enum Shape {
    FRESH,
    OTHERS_LAG,
    WRITER_LAGS,
    /** No client runs two transactions. */
    NO_SESSIONS,
    VERSION_1
  }

  @TempDir private Path folder;

  /** Client 1 appends to each list while client 2 reads it. Then clients 1 and 3 read it. */
  private Path history(Shape shape) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int list = 0; list < LISTS; list++) {
      String fresh = "{\"list\":%s,\"read\":[1],\"at\":0}".formatted(list);
      String stale = fresh.replace("[1]", "[]");
      add(lines, shape, 1, 10 * list, fresh.replace("\"read\":[1]", "\"append\":1"));
      add(lines, shape, 2, 10 * list, fresh);
      add(lines, shape, 1, 10 * list + 5, shape == Shape.WRITER_LAGS ? stale : fresh);
      add(lines, shape, 3, 10 * list + 5, shape == Shape.OTHERS_LAG ? stale : fresh);
    }
    String finalReads =
        IntStream.range(0, LISTS)
            .mapToObj("{\"list\":%s,\"read\":[1],\"at\":0}"::formatted)
            .collect(Collectors.joining(","));
    add(lines, shape, 4, 10 * LISTS, finalReads);
    lines.add(
        0,
        ("{\"format\":\"snbkit-history\",\"formatVersion\":%s,\"backend\":\"b\",\"oneShot\":false,"
                + "\"isolation\":\"serializable\",\"claim\":\"strict-serializable\",\"seed\":1,"
                + "\"transactions\":%s}")
            .formatted(shape == Shape.VERSION_1 ? 1 : 2, lines.size()));
    return Files.write(folder.resolve("history.jsonl"), lines);
  }

  private static void add(List<String> lines, Shape shape, int client, int start, String steps) {
    int id = lines.size() + 1;
    String session =
        shape == Shape.VERSION_1
            ? ""
            : "\"client\":%s,".formatted(shape == Shape.NO_SESSIONS ? id : client);
    lines.add(
        "{\"id\":%s,%s\"ending\":\"committed\",\"last\":%s,\"start\":%s,\"end\":%s,\"steps\":[%s]}"
            .formatted(id, session, start == 10 * LISTS, start, start + 2, steps));
  }

  @ParameterizedTest
  @CsvSource({
    "FRESH, STRICT_SERIALIZABLE, PASS, STRICT_SERIALIZABLE",
    "FRESH, STRONG_READ_COMMITTED, PASS, STRICT_SERIALIZABLE",
    "FRESH, STRONG_SESSION_SNAPSHOT_ISOLATION, PASS, STRONG_SESSION_SERIALIZABLE",
    "FRESH, SERIALIZABLE, PASS, SERIALIZABLE",
    "OTHERS_LAG, STRICT_SERIALIZABLE, FAIL, STRONG_SESSION_SERIALIZABLE",
    "OTHERS_LAG, STRONG_SESSION_SERIALIZABLE, PASS, STRONG_SESSION_SERIALIZABLE",
    "OTHERS_LAG, SERIALIZABLE, FAIL, ",
    "WRITER_LAGS, STRONG_SESSION_SERIALIZABLE, FAIL, SERIALIZABLE",
    "WRITER_LAGS, STRONG_SESSION_READ_COMMITTED, PASS, SERIALIZABLE",
    "NO_SESSIONS, STRONG_SESSION_SERIALIZABLE, INCONCLUSIVE, SERIALIZABLE",
    "NO_SESSIONS, STRICT_SERIALIZABLE, PASS, STRICT_SERIALIZABLE",
    "VERSION_1, STRONG_SESSION_SERIALIZABLE, INCONCLUSIVE, SERIALIZABLE",
    "VERSION_1, STRICT_SERIALIZABLE, PASS, STRICT_SERIALIZABLE"
  })
  void aClaimIsJudgedByItsOwnOrder(Shape shape, Model claim, Verdict verdict, Model strongest)
      throws IOException {
    AcidResult result = AcidSuite.DEFAULT.claim(claim).checkHistory(history(shape));

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(verdict);
    assertThat(result.strongestModel().orElse(null)).isEqualTo(strongest);
  }

  @Test
  void aHistoryWithoutClientsAllowsNoSessionModel() throws IOException {
    Path file = history(Shape.VERSION_1);

    assertThat(AcidSuite.DEFAULT.checkHistory(file).allowedModels())
        .contains(Model.STRONG_SNAPSHOT_ISOLATION)
        .noneMatch(model -> model.toString().contains("session"));
    assertThat(
            AcidSuite.DEFAULT.claim(Model.STRONG_SESSION_SERIALIZABLE).checkHistory(file).doubts())
        .singleElement()
        .asString()
        .contains("does not name its clients");
  }

  @Test
  void staleReadsCannotBeAllowedInRealTime() throws IOException {
    Path claimsStrict = history(Shape.FRESH);
    AcidSuite tolerant = AcidSuite.DEFAULT.allowStaleReads();

    assertThatThrownBy(() -> tolerant.claim(Model.STRONG_SNAPSHOT_ISOLATION))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("strong-snapshot-isolation rules out stale reads");
    assertThatThrownBy(() -> AcidSuite.DEFAULT.claim(Model.STRICT_SERIALIZABLE).allowStaleReads())
        .isInstanceOf(InvalidArgumentException.class);
    assertThatThrownBy(() -> tolerant.checkHistory(claimsStrict))
        .hasMessageContaining("strict-serializable rules out stale reads");
  }

  /** Most readers of the lagging store miss their client's last commit, dozens of times a run. */
  @Slow
  @ParameterizedTest
  @CsvSource({
    "STRICT_SERIALIZABLE, G-single-realtime, true",
    "STRONG_SESSION_SERIALIZABLE, G-single-process, false"
  })
  void aLaggingStoreFailsAndAFreshOnePasses(Model claim, String cycle, boolean mindsStaleReads) {
    AcidSuite suite = AcidSuite.DEFAULT.claim(claim).only(Set.of(Tier.HISTORY)).transactions(1000);
    AcidResult lagging = suite.run(new FaultyStore(Fault.LAGS), Progress.NONE);
    AcidResult fresh = suite.run(new FaultyStore(Fault.NONE), Progress.NONE);

    List<String> failures = lagging.failures().stream().map(TestResult::name).toList();
    assertThat(failures).contains(cycle);
    assertThat(failures.contains("stale-read")).isEqualTo(mindsStaleReads);
    assertThat(fresh.strongestModel()).as("%s", fresh.doubts()).contains(claim);
  }

  @Test
  void onlyAHistoryCanShowAnOrder() {
    AcidResult result =
        AcidSuite.DEFAULT
            .claim(Model.STRICT_SERIALIZABLE)
            .only(Set.of(Tier.SCHEDULES))
            .run(new FaultyStore(Fault.NONE), Progress.NONE);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts())
        .contains("only a history can show strict-serializable; run that tier too");
  }
}
