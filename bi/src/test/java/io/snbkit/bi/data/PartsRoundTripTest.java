package io.snbkit.bi.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsRoundTripTest {
  private static final List<Field> COLUMNS = BiTable.FORUM.columns();
  private static final List<String> PIECES =
      List.of("\"", "\\", "|", "\n", "\r", " ", ",", "a", "é", "😀", "NULL");

  @Provide
  Arbitrary<List<String>> titles() {
    return Arbitraries.of(PIECES)
        .list()
        .ofMinSize(1)
        .ofMaxSize(6)
        .map(pieces -> String.join("", pieces))
        .list()
        .ofMinSize(1)
        .ofMaxSize(20);
  }

  private static List<List<@Nullable Object>> write(Path file, List<String> titles)
      throws IOException {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    StringBuilder text = new StringBuilder(PartValues.header(COLUMNS));
    for (String title : titles) {
      long id = rows.size();
      List<@Nullable Object> row = Arrays.asList(Instant.ofEpochMilli(id), id, title, null);
      rows.add(row);
      text.append(PartValues.line(COLUMNS, row));
    }
    Files.writeString(file, text);
    return rows;
  }

  /** A long first title moves the end of the reader's first buffer through the other rows. */
  @Property(seed = "1", tries = 100)
  void anyTextIsReadAsItWasWritten(
      @ForAll("titles") List<String> titles,
      @ForAll @IntRange(min = 16_000, max = 16_400) int padding)
      throws IOException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.path.resolve("part-0.csv");
      List<String> padded = new ArrayList<>(titles);
      padded.add(0, "x".repeat(padding));
      List<List<@Nullable Object>> written = write(file, padded);

      Part part = Part.scan(file, COLUMNS, Part.WHOLE);
      List<List<@Nullable Object>> read = new ArrayList<>();
      part.read(read::add);
      assertThat(read).isEqualTo(written);
      assertThat(part.isDatagens()).isTrue();
    }
  }

  @Slow
  @Test
  void duckDbReadsThePromisedFormAlike(@TempDir Path folder) throws IOException, SQLException {
    List<String> titles = new ArrayList<>();
    PIECES.forEach(a -> PIECES.forEach(b -> PIECES.forEach(c -> titles.add(a + b + c))));
    Path parts = Files.createDirectory(folder.resolve("a[1]"));
    write(parts.resolve("part-0.csv"), titles);

    List<String> read = new ArrayList<>();
    try (PartStaging staging = new PartStaging();
        Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        PreparedStatement select =
            duckDb.prepareStatement(
                """
                SELECT title FROM read_csv(?, delim = '|', quote = '"', escape = '\\', header = true,
                  auto_detect = false, columns = {d: 'TEXT', id: 'BIGINT', title: 'TEXT', m: 'BIGINT'})
                ORDER BY id
                """)) {
      PartFiles files =
          staging.files(parts, COLUMNS, Part.WHOLE, "Forum", Progress.NONE).orElseThrow();
      select.setString(1, files.files().get(0).toString());
      try (ResultSet rows = select.executeQuery()) {
        while (rows.next()) {
          read.add(rows.getString(1));
        }
      }
    }
    assertThat(read).isEqualTo(titles);
  }
}
