package io.snbkit.driver.formats.results;

import io.snbkit.files.csv.StrayRows;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells apart the rows of a log that are no operations: headers, sums, footers and a cut line. */
final class LogStrays implements StrayRows {
  private static final Pattern SUMMARY_LABEL =
      Pattern.compile(
          "\\b((sub)?totals?|sum|count|average|avg|mean|median|min(imum)?|max(imum)?)\\b",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern CLOCK_TIME = Pattern.compile("[0-9]{13}");
  private static final Pattern CUT_TIME = Pattern.compile("-|[0-9]{1,12}|[0-9]{4}-[-0-9T:. ]*");

  /** A power cut leaves zeros in a file, and joining files leaves their byte-order marks. */
  private static final Pattern NO_TEXT = Pattern.compile("[\\x00\\x{FEFF}\"]");

  private final Skipped headers = new Skipped("header among the rows", "headers among the rows");
  private final Skipped sums = new Skipped("summary row", "summary rows");
  private final Skipped footers = new Skipped("footer row", "footer rows");
  private boolean torn;

  /** The rows of one kind that were left out. */
  private static final class Skipped {
    private final String one;
    private final String many;
    private long count;
    private String first = "";

    Skipped(String one, String many) {
      this.one = one;
      this.many = many;
    }

    void add(List<String> row) {
      if (count++ == 0) {
        first = Display.value(row.stream().filter(text -> !text.isEmpty()).findFirst().orElse(""));
      }
    }

    String describe() {
      return count == 1
          ? "The log has a %s (%s), which is no operation and is left out.".formatted(one, first)
          : "The log has %s %s (such as %s), which are no operations and are left out."
              .formatted(count, many, first);
    }
  }

  @Override
  public Treatment judge(List<String> header, List<String> fields) {
    List<String> row = new ArrayList<>();
    fields.forEach(field -> row.add(NO_TEXT.matcher(field).replaceAll("").strip()));
    while (!row.isEmpty() && row.get(row.size() - 1).isEmpty()) {
      row.remove(row.size() - 1);
    }
    int typeAt = position(header, ResultsLog.TYPE);
    String type = typeAt < row.size() ? row.get(typeAt) : "";
    if (position(row, ResultsLog.TYPE) >= 0) {
      headers.add(row);
      // The rows under another header may have another unit, or their columns in another order.
      return String.join("|", row).equalsIgnoreCase(String.join("|", header))
          ? Treatment.SKIP
          : Treatment.REFUSE;
    }
    if (row.stream().anyMatch(SUMMARY_LABEL.asPredicate())) {
      sums.add(row);
      return Treatment.SKIP;
    }
    if (isCut(header, row, typeAt)) {
      boolean first = !torn;
      torn = true;
      return first ? Treatment.SKIP_AT_END : Treatment.REFUSE;
    }
    if (OperationNames.find(type).isPresent()
        || row.stream().filter(CLOCK_TIME.asMatchPredicate()).count() > 1) {
      return Treatment.REFUSE;
    }
    footers.add(row);
    return Treatment.SKIP_AT_END;
  }

  /** A line is cut if it is the beginning of a row, with or without a line break after it. */
  private static boolean isCut(List<String> header, List<String> row, int typeAt) {
    if (row.size() <= typeAt) {
      return row.stream().allMatch(text -> text.matches("-?[0-9]*"));
    }
    String last = row.get(row.size() - 1);
    if (row.size() == typeAt + 1) {
      return OperationNames.isBeginning(last);
    }
    return OperationNames.find(row.get(typeAt)).isPresent()
        && (row.size() < header.size()
            || (row.size() == header.size()
                && position(header, ResultsLog.SIMULATED) == row.size() - 1
                && CUT_TIME.matcher(last).matches()));
  }

  static int position(List<String> names, String name) {
    return IntStream.range(0, names.size())
        .filter(at -> names.get(at).strip().equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  Phase.Source source() {
    List<String> notes =
        List.of(headers, sums, footers).stream()
            .filter(kind -> kind.count > 0)
            .map(Skipped::describe)
            .toList();
    return Phase.Source.log(torn, notes);
  }
}
