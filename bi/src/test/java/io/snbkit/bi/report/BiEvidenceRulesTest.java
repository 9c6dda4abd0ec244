package io.snbkit.bi.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.report.evidence.ResultKinds;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.rules.Rule;
import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiEvidenceRulesTest {
  private static final String VALIDATION =
      """
      {"formatVersion": 1, "check": "bi-validate", "verdict": "pass",
       "subject": {"backend": "Db", "instance": "%s", "unsynced": false, "target": "db",
                   "dataset": "other data", "started": "2025-01-01T00:00:00Z"},
       "checked": 840, "mismatched": 0, "variants": 28, "batches": 1, "scaleFactor": 10.0,
       "againstReference": true, "selfCompared": [], "queries": null}
      """
          .formatted(MadeUpRun.INSTANCE);
  private static final String ACID =
      """
      {"formatVersion": 1, "check": "acid", "verdict": "pass", "allowedModels": ["%s"],
       "specification": [{"name": "G0", "outcome": "prevented"}]}
      """;

  @TempDir Path folder;

  private BiReport report(MadeUpRun run, String json, boolean vouched) throws IOException {
    Path file = Files.writeString(folder.resolve("result.json"), json);
    List<Path> words = vouched ? List.of(file) : List.of();
    SuppliedResults supplied =
        SuppliedResults.gather(ResultKinds.BI, List.of(folder), List.of(), words, List.of());
    return run.report(supplied, Map.of("price.total", "1000"), false);
  }

  private static MadeUpRun ownRun() {
    return MadeUpRun.valid().ended("window");
  }

  private static String edited(String key, String value) {
    assertThat(VALIDATION).contains('"' + key + '"');
    return VALIDATION.replaceFirst("(\"" + key + "\": )[^,}]+", "$1" + value);
  }

  @Test
  void aValidRunWithItsValidationAndPricePasses() throws IOException {
    assertThat(report(ownRun(), VALIDATION, false).check().summary())
        .isEqualTo("PASS: 14 rules are met");
    assertThat(ownRun().report().check().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          verdict     | "fail"             | false | FAIL         | MISSING
          verdict     | "inconclusive"     | false | INCONCLUSIVE | MISSING
          mismatched  | 1                  | false | FAIL         | MISSING
          checked     | null               | false | INCONCLUSIVE | MISSING
          variants    | 27                 | true  | INCONCLUSIVE | MISSING
          batches     | 0                  | true  | INCONCLUSIVE | MISSING
          batches     | null               | false | MISSING      | MISSING
          batches     | null               | true  | PASS         | PASS
          selfCompared | ["BI5"]           | false | INCONCLUSIVE | MISSING
          selfCompared | ["BI5"]           | true  | INCONCLUSIVE | MISSING
          instance    | "another"          | false | MISSING      | MISSING
          checked     | 839                | false | PASS         | FAIL
          scaleFactor | 30.0               | true  | PASS         | FAIL
          scaleFactor | null               | false | PASS         | INCONCLUSIVE
          scaleFactor | null               | true  | PASS         | PASS
          queries     | {"BI1": {"checked": 29, "mismatched": 0, "notImplemented": 0}} | false | PASS | FAIL
          """)
  void aValidationShowsOnlyWhatItTested(
      String key, String value, boolean vouched, Rule.Status validation, Rule.Status size)
      throws IOException {
    BiReport report = report(ownRun(), edited(key, value), vouched);

    assertThat(MadeUpRun.rule(report, BiRule.VALIDATION).status()).isEqualTo(validation);
    assertThat(MadeUpRun.rule(report, BiRule.VALIDATION_SIZE).status()).isEqualTo(size);
  }

  @Test
  void nobodyCanVouchForAnotherProduct() throws IOException {
    String other = edited("instance", "\"another\"").replace("\"Db\"", "\"OtherDb\"");

    assertThat(MadeUpRun.rule(report(ownRun(), other, true), BiRule.VALIDATION).found())
        .isEqualTo("result.json does not count, since it tested another system: OtherDb");
  }

  @Test
  void withoutRunJsonAPassNeedsTheUsersWordAndAFailureIsADoubt() throws IOException {
    MadeUpRun run = MadeUpRun.valid();

    assertThat(report(run, VALIDATION, false).check().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(report(run, VALIDATION, true).check().summary())
        .startsWith("PASS")
        .endsWith("vouches for result.json");
    assertThat(
            MadeUpRun.rule(report(run, edited("verdict", "\"fail\""), false), BiRule.VALIDATION)
                .status())
        .isEqualTo(Rule.Status.INCONCLUSIVE);
  }

  @Test
  void aDamagedResultMayHaveBeenAFailure() throws IOException {
    BiReport report = report(ownRun(), VALIDATION.substring(0, 80), false);

    assertThat(MadeUpRun.rule(report, BiRule.RESULT_FILES).status())
        .isEqualTo(Rule.Status.INCONCLUSIVE);
  }

  @Test
  void writesThatOverlapTheReadsNeedSnapshotIsolation() throws IOException {
    MadeUpRun overlapping = MadeUpRun.valid().lasting(4700);

    assertThat(mode(MadeUpRun.valid().report())).isEqualTo(Rule.Status.PASS);
    assertThat(mode(MadeUpRun.valid().with(run -> run.benchmark = OptionalDouble.empty()).report()))
        .isEqualTo(Rule.Status.MISSING);
    assertThat(mode(overlapping.report())).isEqualTo(Rule.Status.MISSING);
    assertThat(mode(report(overlapping, ACID.formatted("read-committed"), true)))
        .isEqualTo(Rule.Status.FAIL);
    assertThat(mode(report(overlapping, ACID.formatted("snapshot-isolation"), true)))
        .isEqualTo(Rule.Status.PASS);
  }

  private static Rule.Status mode(BiReport report) {
    return MadeUpRun.rule(report, BiRule.MODE).status();
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', MISSING",
    "60, '', PASS",
    "60, 10, PASS",
    "'', 10, PASS",
    "70, 10, FAIL",
    "25, 10, FAIL"
  })
  void aPriceAgreesWithItsParts(String total, String maintenance, Rule.Status status) {
    Map<String, String> keys =
        maintenance.isEmpty()
            ? Map.of("price.total", total)
            : Map.of(
                "price.total",
                total,
                "price.hardware",
                "30",
                "price.software",
                "20",
                "price.maintenance",
                maintenance);

    assertThat(
            MadeUpRun.rule(
                    new MadeUpRun().report(SuppliedResults.read(), keys, false), BiRule.PRICE)
                .status())
        .isEqualTo(status);
  }
}
