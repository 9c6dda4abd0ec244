package io.snbkit.bi.generator;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.TableSet;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BiGeneratorTest {
  private static final LocalDate FIRST_DAY = LocalDate.of(2012, 11, 29);

  @TempDir static Path folder;
  private static BiDataset data;

  @BeforeAll
  static void generate() {
    BiGenerator.write(folder, BiGenerator.DEFAULT_SEED);
    data = BiDataset.open(folder);
  }

  @AfterAll
  static void close() {
    data.close();
  }

  @Test
  void theSeedDecidesEveryByte(@TempDir Path same, @TempDir Path other) throws IOException {
    BiGenerator.write(same, BiGenerator.DEFAULT_SEED);
    BiGenerator.write(other, BiGenerator.DEFAULT_SEED + 1);

    assertThat(contents(same)).isEqualTo(contents(folder)).isNotEqualTo(contents(other));
  }

  @Test
  void theFirstBatchHasEveryKindOfInsertAndDelete() {
    List<BiTable> dynamic = Arrays.stream(BiTable.values()).filter(one -> !one.isStatic()).toList();

    assertThat(dynamic).allMatch(data.inserts(FIRST_DAY)::has);
    assertThat(dynamic.stream().filter(data.deletes(FIRST_DAY)::has)).hasSize(8);
    assertThat(data.deletes(FIRST_DAY.plusDays(1)).has(BiTable.PERSON)).isFalse();
  }

  @Test
  void theFirstBatchDeletesOldNewAndAbsentRows() {
    for (BiTable table : List.of(BiTable.PERSON, BiTable.FORUM, BiTable.POST, BiTable.COMMENT)) {
      List<Object> old = column(data.snapshot(), table, 1);
      List<Object> inserted = column(data.inserts(FIRST_DAY), table, 1);

      assertThat(column(data.deletes(FIRST_DAY), table, 1))
          .as(table.folder())
          .containsAnyElementsOf(old)
          .containsAnyElementsOf(inserted)
          .anyMatch(id -> !old.contains(id) && !inserted.contains(id));
    }
  }

  @Test
  void noMessageFallsOnAnEndDateOfBi13() {
    List<Object> times = column(data.snapshot(), BiTable.POST, 0);
    times.addAll(column(data.snapshot(), BiTable.COMMENT, 0));

    assertThat(parameters(folder).all(Variant.BI13))
        .map(read -> read.values().get(1))
        .doesNotContainAnyElementsOf(times);
    assertThat(parameters(folder).all(Variant.BI9))
        .map(read -> read.values().get(0))
        .isSubsetOf(times);
  }

  /** The generator itself refuses a row that is created outside the lives of its parents. */
  @Slow
  @Test
  void everySeedFillsEachParameterFile(@TempDir Path root) {
    for (long seed = -10; seed < 10; seed++) {
      Path made = root.resolve("seed" + seed);
      BiGenerator.write(made, seed);
      ParameterFiles parameters = parameters(made);
      for (Variant variant : Variant.values()) {
        List<Read> reads = parameters.all(variant);
        assertThat(reads).hasSize(BiGenerator.PARAMETER_ROWS).doesNotHaveDuplicates();
      }
    }
  }

  private static ParameterFiles parameters(Path root) {
    return ParameterFiles.read(root.resolve(BiGenerator.PARAMETERS));
  }

  private static List<Object> column(TableSet tables, BiTable table, int index) {
    List<Object> values = new ArrayList<>();
    tables.readRows(table, row -> values.add(row.get(index)));
    return values;
  }

  private static Map<Path, String> contents(Path root) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file), Files.readString(file));
      }
    }
    return contents;
  }
}
