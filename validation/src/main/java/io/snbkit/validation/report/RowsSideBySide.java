package io.snbkit.validation.report;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.text.Display;
import io.snbkit.validation.comparison.AnswerComparison;
import java.util.ArrayList;
import java.util.List;

/** Shows two answers whole, with a line for each field and a star where they differ. */
final class RowsSideBySide {
  // A longer value is not cut, and moves only its own neighbour to the right.
  private static final int WIDEST_COLUMN = 44;

  private record Line(String label, String expected, String actual) {}

  private RowsSideBySide() {}

  static List<String> of(OperationType type, List<?> expected, List<?> actual) {
    List<RecordField> fields = OperationSchema.of(type).row().fields();
    List<Line> lines = new ArrayList<>();
    for (int row = 0; !fields.isEmpty() && row < Math.max(expected.size(), actual.size()); row++) {
      lines.add(new Line("row " + (row + 1), "expected", "actual"));
      for (RecordField field : fields) {
        boolean same =
            row < Math.min(expected.size(), actual.size())
                && AnswerComparison.same(
                    field, field.get(expected.get(row)), field.get(actual.get(row)));
        String label = (same ? "  " : "* ") + field.name();
        lines.add(new Line(label, cell(field, expected, row), cell(field, actual, row)));
      }
    }
    int labels = lines.stream().mapToInt(line -> line.label.length()).max().orElse(1);
    int values =
        lines.stream()
            .mapToInt(line -> line.expected.length())
            .filter(width -> width <= WIDEST_COLUMN)
            .max()
            .orElse(1);
    String format = "  %-" + labels + "s  %-" + values + "s | %s";
    return lines.stream()
        .map(line -> format.formatted(line.label, line.expected, line.actual))
        .toList();
  }

  private static String cell(RecordField field, List<?> rows, int row) {
    return row < rows.size()
        ? Display.withoutControls(MismatchText.json(field.get(rows.get(row))))
        : "-";
  }
}
