package io.snbkit.queries;

import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Optional;

/**
 * Decides which files serve the BI workload, as {@link QuerySource} does for Interactive.
 *
 * @param queries has the files in {@code bi/}
 */
public record BiSource(QueryFolder queries, ValueStyle style) {
  /** Serves a bare URL from its pack. */
  public static BiSource of(Pack pack) {
    return new BiSource(pack.queries(), styleOf(pack.keys()));
  }

  /**
   * Returns nothing if there are neither own files nor a pack.
   *
   * @param pack the BI pack for the project's URL
   */
  public static Optional<BiSource> of(Project project, Optional<Pack> pack) {
    QueryFolder own = project.queriesFolder().map(QueryFolder::read).orElse(QueryFolder.EMPTY);
    if (own.biNames().isEmpty()) {
      if (own.hasMisplacedBiReads()) {
        throw new InvalidArgumentException(
            "%s has BI's queries outside a folder %s; move them into one there"
                .formatted(project.queriesFolder().orElseThrow(), QueryFolder.BI));
      }
      // The project's conventions are then those of its Interactive queries, and not of this pack.
      return pack.map(BiSource::of);
    }
    QueryFolder all =
        pack.filter(unused -> project.extendsPack())
            .map(base -> own.over(base.queries()))
            .orElse(own);
    return Optional.of(new BiSource(all, styleOf(project, pack)));
  }

  /** Returns how values are bound to the project's own files. */
  public static ValueStyle styleOf(Project project, Optional<Pack> pack) {
    return styleOf(
        pack.filter(unused -> project.extendsPack())
            .map(base -> project.keys().over(base.keys()))
            .orElse(project.keys()));
  }

  private static ValueStyle styleOf(ProjectKeys keys) {
    return Conventions.style(
        keys, ProjectKeys.BI_DATES, ProjectKeys.BI_LISTS, Conventions.of(keys).style());
  }
}
