package io.snbkit.bi.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import io.snbkit.bi.catalogue.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a data set of a few rows, in either layout. */
final class SmallData {
  static final String DATE = "2012-11-29T03:04:05.678+00:00";

  private static final Map<BiTable, String> MERGED =
      Map.of(
          BiTable.PLACE, "1|Asia|u|Continent|\n2|Laos|u|Country|1\n",
          BiTable.PERSON, "@|7|Zoé|Ng|female|1984-03-11|1.2.3.4|Opera|2|lo;en|\n",
          BiTable.FORUM, "@|20|Wall of Zoé|7\n@|21|Group for Jazz|\n",
          BiTable.POST, "@|30|a.jpg|1.2.3.4|Opera|||0|7|20|2\n",
          BiTable.COMMENT, "@|31|1.2.3.4|Opera|ok|2|7|2|30|\n@|32|1.2.3.4|Opera|no|2|7|2||31\n");

  private static final Map<BiTable, String> PROJECTED =
      Map.ofEntries(
          Map.entry(BiTable.PLACE, "1|Asia|u|Continent\n2|Laos|u|Country\n"),
          Map.entry(BiTable.PLACE_IS_PART_OF_PLACE, "2|1\n"),
          Map.entry(BiTable.PERSON, "@|7|Zoé|Ng|female|1984-03-11|1.2.3.4|Opera|lo;en|\n"),
          Map.entry(BiTable.PERSON_IS_LOCATED_IN_CITY, "@|7|2\n"),
          Map.entry(BiTable.FORUM, "@|20|Wall of Zoé\n@|21|Group for Jazz\n"),
          Map.entry(BiTable.FORUM_HAS_MODERATOR_PERSON, "@|20|7\n"),
          Map.entry(BiTable.POST, "@|30|a.jpg|1.2.3.4|Opera|||0\n"),
          Map.entry(BiTable.POST_HAS_CREATOR_PERSON, "@|30|7\n"),
          Map.entry(BiTable.FORUM_CONTAINER_OF_POST, "@|20|30\n"),
          Map.entry(BiTable.POST_IS_LOCATED_IN_COUNTRY, "@|30|2\n"),
          Map.entry(BiTable.COMMENT, "@|31|1.2.3.4|Opera|ok|2\n@|32|1.2.3.4|Opera|no|2\n"),
          Map.entry(BiTable.COMMENT_HAS_CREATOR_PERSON, "@|31|7\n@|32|7\n"),
          Map.entry(BiTable.COMMENT_IS_LOCATED_IN_COUNTRY, "@|31|2\n@|32|2\n"),
          Map.entry(BiTable.COMMENT_REPLY_OF_POST, "@|31|30\n"),
          Map.entry(BiTable.COMMENT_REPLY_OF_COMMENT, "@|32|31\n"));

  private SmallData() {}

  /** Writes a snapshot. Only the merged layout has headers, as in LDBC's own two uses. */
  static Path snapshot(Path root, BiLayout layout) throws IOException {
    boolean merged = layout == BiLayout.MERGED;
    for (BiTable table : BiTable.values()) {
      if (table.isIn(layout)) {
        List<Field> columns = table.columns(layout);
        write(
            part(root, table),
            (merged ? PartValues.header(columns) : "")
                + (merged ? MERGED : PROJECTED).getOrDefault(table, ""));
      }
    }
    return root;
  }

  static Path part(Path root, BiTable table) {
    String kind = table.isStatic() ? "static" : "dynamic";
    return root.resolve(Path.of("initial_snapshot", kind, table.folder(), "part-0.csv"));
  }

  /** Writes a file, compressed as its name says, with {@link #DATE} for each {@code @}. */
  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    byte[] bytes = text.replace("@", DATE).getBytes(UTF_8);
    String name = file.toString();
    try (OutputStream stored = Files.newOutputStream(file);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
      out.write(name.endsWith(".zst") ? Zstd.compress(bytes) : bytes);
    }
    return file;
  }

  static List<List<@Nullable Object>> rows(TableSet tables, BiTable table) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    tables.readRows(table, rows::add);
    return rows;
  }
}
