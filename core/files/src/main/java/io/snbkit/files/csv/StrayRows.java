package io.snbkit.files.csv;

import java.util.List;

/** Decides about the rows of a log that are no records, such as a total or a line that is cut. */
public interface StrayRows {
  /** What becomes of such a row. */
  enum Treatment {
    SKIP,
    /** The row is left out, unless a record follows it. */
    SKIP_AT_END,
    REFUSE
  }

  /** Judges a row that has the wrong width, or that the reader of the records has refused. */
  Treatment judge(List<String> header, List<String> fields);
}
