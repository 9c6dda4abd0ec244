package io.snbkit.audit.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DriverJvmTest {
  private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";
  private static final DriverProperties SHORT_RUN =
      DriverProperties.NONE
          .with(DriverKeys.SCALE_FACTOR, 1)
          .with(DriverKeys.OPERATIONS, 20_000)
          .with(DriverKeys.UNTHROTTLED, true);

  private static List<String> fitted(int cores, DriverProperties keys, String... options) {
    return DriverJvm.of(cores, List.of(options), Map.of()).fittedTo(keys);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 20000, 0, true, 1, true, true",
    "2, 100000, 20000, false, 0.001, true, true",
    "2, 1000000, 0, true, 1, false, true",
    "2, 20000, 200000, true, 1, false, true",
    "4, 20000, 0, true, 1, false, false",
    "2, 50000000, 0, true, 1, false, false",
    "2, 100000, 20000, false, 0.02, false, false",
    "2, 999999999999999, 999999999999999, false, 0.001, false, false"
  })
  void onlyAShortBenchmarkOnFewCoresLeavesTheDefaults(
      int cores,
      long operations,
      long warmup,
      boolean unthrottled,
      String ratio,
      boolean quick,
      boolean serial) {
    DriverProperties keys =
        SHORT_RUN
            .with(DriverKeys.OPERATIONS, operations)
            .with(DriverKeys.WARMUP, warmup)
            .with(DriverKeys.UNTHROTTLED, unthrottled)
            .with(DriverKeys.RATIO, ratio);
    assertThat(fitted(cores, keys).contains(QUICK_COMPILER)).isEqualTo(quick);
    assertThat(fitted(cores, keys).contains("-XX:+UseSerialGC")).isEqualTo(serial);
    assertThat(fitted(cores, keys).isEmpty()).isEqualTo(!serial);
  }

  @Test
  void aValidationKeepsTheHeapThatJavaGives() {
    DriverProperties keys = DriverProperties.NONE.with(DriverKeys.MODE, DriverKeys.VALIDATION);
    assertThat(fitted(2, keys)).containsExactly(QUICK_COMPILER, "-XX:+UseSerialGC");
    assertThat(fitted(8, keys)).isEmpty();
  }

  @Test
  void aWrongKeyIsLeftForTheDriverToRefuse() {
    assertThat(fitted(2, SHORT_RUN.with(DriverKeys.OPERATIONS, "many"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-XX:+UseZGC",
        "-XX:-UseSerialGC",
        "-XX:MaxGCPauseMillis=5",
        "-XX:G1HeapRegionSize=8m",
        "-XX:+AggressiveHeap",
        "-Xmx64m",
        "-Xms8g",
        "-XX:MaxHeapSize=64m",
        "-XX:MaxRAMPercentage=1"
      })
  void aChoiceOfCollectorOrHeapWins(String option) {
    assertThat(fitted(2, SHORT_RUN, option)).containsExactly(QUICK_COMPILER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:TieredStopAtLevel=4", "-XX:-TieredCompilation", "-Xint"})
  void aChoiceOfCompilerWins(String option) {
    assertThat(fitted(2, SHORT_RUN, option)).doesNotContain(QUICK_COMPILER).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void theEnvironmentWinsToo(String variable) {
    DriverJvm jvm = DriverJvm.of(2, List.of(), Map.of(variable, " -Da=b\t'-XX:+UseG1GC'"));
    assertThat(jvm.fittedTo(SHORT_RUN)).containsExactly(QUICK_COMPILER);
    assertThat(jvm.describe(SHORT_RUN)).endsWith(" " + QUICK_COMPILER + " -XX:+UseG1GC");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@options", "-XX:VMOptionsFile=options", "-XX:Flags=.hotspotrc"})
  void aFileOfOptionsMayHoldAnything(String option) {
    assertThat(fitted(2, SHORT_RUN, option)).isEmpty();
  }

  @Test
  void otherOptionsChangeNothingAndAreNotShown() {
    String[] others = {"-Dpassword=UseGC", "-XX:OnError=notify --token GC", "-javaagent:a.jar=key"};
    assertThat(fitted(2, SHORT_RUN, others)).isEqualTo(fitted(2, SHORT_RUN));
    assertThat(DriverJvm.of(8, List.of(others), Map.of()).describe(SHORT_RUN))
        .isEqualTo("Java " + Runtime.version() + " on 8 cores");
  }
}
