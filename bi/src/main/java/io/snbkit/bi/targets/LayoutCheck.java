package io.snbkit.bi.targets;

import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Refuses statements that were written for the files of the other layout. They would be skipped, or
 * would miss the foreign keys, and so leave a part of the graph out without an error.
 */
final class LayoutCheck {
  private LayoutCheck() {}

  /** Checks {@code load} or {@code insert}, together with the stage that runs before it. */
  static void require(BiStatements statements, String file, BiLayout layout) {
    BiLayout other = layout == BiLayout.MERGED ? BiLayout.PROJECTED : BiLayout.MERGED;
    List<LoadStatement<BiTable>> run = statements.writes(BiStatements.stage(layout), file);
    Optional<LoadStatement<BiTable>> misfit = Optional.empty();
    if (statements.writes(BiStatements.stage(layout)).isEmpty()) {
      misfit =
          first(
                  statements.writes(BiStatements.stage(other)),
                  use -> use.table().isIn(layout) && !takes(run, use.table()::equals))
              .or(() -> first(run, use -> StepTables.isOfParts(use) && !use.table().isIn(layout)));
    }
    if (misfit.isEmpty() && !takes(run, table -> !table.isIn(BiLayout.MERGED))) {
      misfit = first(run, use -> StepTables.isOfParts(use) && lacksKeys(use.table(), layout));
    }
    if (misfit.isPresent()) {
      throw refusal(misfit.get(), layout, other);
    }
  }

  private static boolean lacksKeys(BiTable table, BiLayout layout) {
    return table.columns(layout).size() < table.columns().size();
  }

  private static boolean takes(List<LoadStatement<BiTable>> statements, Predicate<BiTable> table) {
    return first(statements, use -> table.test(use.table())).isPresent();
  }

  private static Optional<LoadStatement<BiTable>> first(
      List<LoadStatement<BiTable>> statements, Predicate<LoadStatement.Use<BiTable>> use) {
    return statements.stream().filter(one -> one.uses().stream().anyMatch(use)).findFirst();
  }

  private static InvalidArgumentException refusal(
      LoadStatement<BiTable> misfit, BiLayout layout, BiLayout other) {
    return misfit
        .statement()
        .refusal(
            "this is written for the files of the %1$s layout, and the data set is %2$s; use %1$s data, read each layout's files in its own of bi/stage-merged and bi/stage-projected, or take tables as Post.id, Post or Post_csv, which suit both"
                .formatted(EnumNames.id(other), EnumNames.id(layout)));
  }
}
