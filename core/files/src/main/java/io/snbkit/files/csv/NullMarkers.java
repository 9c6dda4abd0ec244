package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Undoes what a database or pandas writes for an empty value. Such a word may also be somebody's
 * text, so it goes only where the column or the rest of the row shows that it is none.
 */
public final class NullMarkers {
  private static final Set<String> MARKERS =
      Set.of("\\N", "NULL", "null", "NaN", "nan", "None", "NA");
  private static final byte[][] MARKER_BYTES =
      MARKERS.stream().map(marker -> marker.getBytes(US_ASCII)).toArray(byte[][]::new);
  private static final int LONGEST = 4;

  private NullMarkers() {}

  public static boolean isMarker(byte[] bytes, int from, int to) {
    if (to - from > LONGEST || (bytes[from] != 'N' && bytes[from] != 'n' && bytes[from] != '\\')) {
      return false;
    }
    for (byte[] marker : MARKER_BYTES) {
      if (Arrays.equals(bytes, from, to, marker, 0, marker.length)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMarker(String field) {
    return field.length() <= LONGEST && MARKERS.contains(field);
  }

  /** Returns the row's fields as Datagen would have written them. */
  static List<String> cleared(List<String> columns, List<String> fields) {
    List<String> cleared = fields;
    for (int i = 0; i < columns.size(); i++) {
      if (isMarker(fields.get(i))) {
        cleared = new ArrayList<>(cleared);
        cleared.set(i, meaning(columns, fields, i));
      }
    }
    return cleared;
  }

  private static String meaning(List<String> columns, List<String> fields, int index) {
    String marker = fields.get(index);
    String content = valueOf("content", columns, fields);
    boolean photo = isMarker(content) && valueOf("length", columns, fields).matches("0(\\.0)?");
    boolean text =
        !content.isEmpty() && !isMarker(content) && !isMarker(valueOf("language", columns, fields));
    return switch (columns.get(index).toLowerCase(Locale.ROOT)) {
      case "replyofpost", "replyofcomment", "ispartof", "issubclassof" -> "";
      case "tagids", "studyat", "workat" -> "";
      case "replytopostid", "replytocommentid" -> "-1";
      case "imagefile" -> text ? "" : marker;
      case "content" -> photo ? "" : marker;
      case "language" -> photo || marker.equals("\\N") ? "" : marker;
      case "languages", "email", "emails" -> marker.equals("\\N") ? "" : marker;
      default -> marker;
    };
  }

  private static String valueOf(String column, List<String> columns, List<String> fields) {
    int index = columns.indexOf(column);
    return index < 0 ? "" : fields.get(index);
  }
}
