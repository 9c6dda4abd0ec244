package io.snbkit.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.Tier;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.Recorder;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class BaseClassesTest {
  @TempDir private static Path folder;

  @BeforeAll
  static void generate() {
    Generator.SAMPLE.write(folder, Progress.NONE);
  }

  private static Backend engine() {
    return Backends.open("embedded:" + folder);
  }

  /** What JUnit would show for each test. */
  private static Map<String, String> play(Stream<DynamicTest> tests) {
    Map<String, String> shown = new LinkedHashMap<>();
    for (DynamicTest test : tests.toList()) {
      try {
        test.getExecutable().execute();
        shown.put(test.getDisplayName(), "passed");
      } catch (Throwable e) {
        shown.put(
            test.getDisplayName(),
            (e instanceof TestAbortedException ? "skipped: " : "failed: ") + e.getMessage());
      }
    }
    return shown;
  }

  private static Map<String, String> acid(Backend backend, Model claim) throws Exception {
    AcidTests vendor =
        new AcidTests() {
          @Override
          protected Backend backend() {
            return backend;
          }

          @Override
          protected Model claim() {
            return claim;
          }

          @Override
          protected AcidSuite suite() {
            return AcidSuite.DEFAULT.isolation(Isolation.SNAPSHOT).only(Set.of(Tier.SCHEDULES));
          }
        };
    return play(vendor.acid());
  }

  @Test
  void anAnomalyFailsOrSkipsItsTestAsTheClaimSays() throws Exception {
    assertThat(acid(engine(), Model.SERIALIZABLE).get("schedules WS"))
        .startsWith("failed: ")
        .contains("A  commit");
    Map<String, String> honest = acid(engine(), Model.SNAPSHOT_ISOLATION);
    assertThat(honest).hasSize(20).containsEntry("schedules LU-rw", "passed");
    assertThat(honest.get("schedules WS")).startsWith("skipped: ").contains("permitted");
    assertThat(honest.values()).noneMatch(shown -> shown.startsWith("failed"));
  }

  @Test
  void aRunWithoutAVerdictFails() throws Exception {
    assertThat(acid(FakeBackends.canned(), Model.READ_COMMITTED).get("run"))
        .startsWith("failed: ")
        .contains("no transactions");
  }

  private static Map<String, String> validation(Path file, Backend backend) throws Exception {
    ValidationTests vendor =
        new ValidationTests() {
          @Override
          protected Backend backend() {
            return backend;
          }

          @Override
          protected Validator validator() {
            return Validator.of(file);
          }
        };
    return play(vendor.validation());
  }

  @Test
  void validationHasATestForEachOperation() throws Exception {
    Path file = folder.resolve("answers.csv");
    Recorder.of(Dataset.open(folder)).count(300).record(engine(), file, Progress.NONE);
    assertThat(validation(file, engine()).values()).hasSize(29).containsOnly("passed");
    Map<String, String> wrong =
        validation(
            file, FakeBackends.withFault(engine(), OperationType.IS5, FakeBackends.canned()));
    assertThat(wrong).containsEntry("IS4", "passed");
    assertThat(wrong.get("IS5")).startsWith("failed: IS5: ").contains("line ");
    assertThat(validation(file, FakeBackends.refusing(ErrorCode.UNAVAILABLE)).get("run"))
        .startsWith("failed: ");
  }

  @Test
  void theManualsAdapterIsShort() throws IOException {
    assertThat(Files.readAllLines(TestPaths.inCheckout("docs/examples/SqliteAdapter.java")))
        .hasSizeLessThan(150);
  }
}
