package io.snbkit.workload.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.files.ScratchFolder;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.StrayRows;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LogLinesTest {
  private static final List<String> COLUMNS =
      List.of("type", "due", "start", "micros", "rows", "simulated");

  record Line(OperationType type, long due, long start, long micros, int rows, long simulated) {
    List<Object> fields() {
      return List.of(type.driverClassName(), due, start, micros, (long) rows, simulated);
    }
  }

  @Provide
  Arbitrary<List<Line>> lines() {
    // A time that repeats is copied, and -1 has a short cut.
    Arbitrary<Long> time =
        Arbitraries.oneOf(
            Arbitraries.of(-1L, 1_700_000_000_000L, 1_700_000_000_001L), Arbitraries.longs());
    return Combinators.combine(
            Arbitraries.of(OperationType.class),
            time,
            time,
            Arbitraries.longs(),
            Arbitraries.integers(),
            time)
        .as(Line::new)
        .list()
        .ofMaxSize(20);
  }

  @Property(seed = "1", tries = 100)
  void everyLineComesBack(@ForAll("lines") List<Line> lines) throws IOException {
    LogLines bytes = new LogLines(lines.size(), "");
    lines.forEach(
        line -> bytes.add(line.type, line.due, line.start, line.micros, line.rows, line.simulated));
    List<List<Object>> read = new ArrayList<>();
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path log = Files.write(scratch.path.resolve("log.csv"), List.of(String.join("|", COLUMNS)));
      try (OutputStream out = Files.newOutputStream(log, StandardOpenOption.APPEND)) {
        bytes.writeTo(out);
      }
      new HeaderSearch(COLUMNS, names -> names, other -> false)
          .open(log)
          .forEachOfLog(
              (header, fields) -> StrayRows.Treatment.REFUSE,
              row ->
                  read.add(
                      List.of(
                          row.text(0),
                          row.millis(1),
                          row.millis(2),
                          row.longValue(3),
                          row.longValue(4),
                          row.millis(5))));
    }
    assertThat(read).isEqualTo(lines.stream().map(Line::fields).toList());
  }
}
