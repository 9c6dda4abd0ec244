package io.snbkit.driver.formats.mix;

import static io.snbkit.sdk.operation.OperationType.IS1;
import static io.snbkit.sdk.operation.OperationType.IS2;
import static io.snbkit.sdk.operation.OperationType.IS7;
import static io.snbkit.sdk.operation.OperationType.IU2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MixSharesTest {
  private static final Set<OperationType> ALL = Set.of(OperationType.values());

  @Test
  void weightsAndPercentagesInAnySpellingGiveTheSameShares() {
    for (String text :
        List.of(
            "IS1=3,IU2=1", "is1=75%, iu2 = 25 %", "iu2:.25 Is1:0.75", "IS1=6.0E+01,IU2=20,IC=0,")) {
      assertThat(MixShares.parse(text).among(ALL)).isEqualTo(Map.of(IS1, 0.75, IU2, 0.25));
    }
    assertThat(MixShares.parse("IS1,IU2").among(ALL)).isEqualTo(Map.of(IS1, 0.5, IU2, 0.5));
  }

  @Test
  void aGroupKeepsItsShareForTheTypesThatAreNeitherNamedNorLeftOut() {
    Map<OperationType, Double> shares =
        MixShares.parse("IS=50,IS1=50").among(EnumSet.complementOf(EnumSet.of(IS7)));

    assertThat(shares).hasSize(6).containsEntry(IS1, 0.5).containsEntry(IS2, 0.1);
  }

  @Test
  void thePresetsHaveTheirSharesOfUpdatesAndTheirKeys() {
    Map.of(
            "Short_Reads", "0 UNIFORM",
            "write-heavy", "80 UNIFORM",
            "YCSB-B", "5 ZIPFIAN",
            "ycsb-c", "0 ZIPFIAN",
            "ycsb-d", "5 LATEST")
        .forEach(
            (name, shape) -> {
              MixShares preset = MixShares.parse(name);
              double updates =
                  OperationType.Kind.UPDATE.types().stream()
                      .mapToDouble(type -> preset.among(ALL).getOrDefault(type, 0.0))
                      .sum();
              assertThat(Math.round(100 * updates) + " " + preset.usualKeys()).isEqualTo(shape);
            });
  }

  @Test
  void aWrongMixIsRefusedWithItsFault() {
    Map.of(
            "ycsb-a", "is no preset; give one of short-reads",
            "IS8=5", "'IS8' is not an operation",
            "IS1=-5", "the share of IS1 is",
            "IS1=NaN", "the share of IS1 is",
            "IS1=5,is1=6", "names IS1 twice",
            "IS1=97,5,IU2=2,5", "write a fraction with a point",
            "IS1=50%,IU2=40%", "add up to 90.0",
            "IS1=50%,IU2=50", "IU2 has no % sign",
            "IS1=,IU2=5", "gives IS1 no share",
            "", "no share above 0")
        .forEach(
            (text, fault) ->
                assertThatThrownBy(() -> MixShares.parse(text))
                    .isInstanceOf(InvalidArgumentException.class)
                    .hasMessageContaining(fault));
  }

  @Test
  void aFileMayHaveAHeaderAndCommentsAndItsFaultsHaveALine(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("mix.csv");
    Files.writeString(file, "type;share\r\n\"IS1\";3 # profiles\r\n\r\nIU2\t1\r\n");
    assertThat(MixShares.read(file)).hasToString("IS1=3,IU2=1");

    Files.writeString(file, "IS1=3\nIU9=1\n");
    assertThatThrownBy(() -> MixShares.read(file)).hasMessageContaining("mix.csv, line 2: 'IU9'");
  }
}
