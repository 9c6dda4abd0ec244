package io.snbkit.acid;

import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.nio.file.Path;
import java.util.Locale;

/** Names a form in which a history is saved. {@link AcidSuite#checkHistory} reads each of them. */
public enum HistoryFormat {
  /** This is JSON Lines: a header, and then one transaction a line. */
  SNBKIT,
  /** This is EDN, with one of Jepsen's operations a line. Elle reads it. */
  JEPSEN_EDN,
  /** This is a JSON array of Jepsen's operations. elle-cli reads it. */
  JEPSEN_JSON;

  /**
   * Returns {@link #JEPSEN_EDN} for a name that ends in {@code .edn}, and {@link #SNBKIT} for any
   * other. That includes {@code .json}, which fits two forms.
   */
  public static HistoryFormat forName(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".edn") ? JEPSEN_EDN : SNBKIT;
  }

  /**
   * Writes a history that snbkit has saved to another file, in this form. It replaces only another
   * saved history.
   *
   * @throws InvalidArgumentException if {@code saved} is not a whole history from snbkit
   */
  public void convert(Path saved, Path copy) {
    HistoryFile.read(saved).write(copy, this);
  }

  /** Returns the format's name on the command line, such as {@code jepsen-edn}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
