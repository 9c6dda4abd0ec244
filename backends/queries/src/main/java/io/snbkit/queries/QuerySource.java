package io.snbkit.queries;

import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.internal.graph.StatementGraph;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * Decides which files serve a database: a project's own, or those of its URL's pack.
 *
 * @param operations has the 29 operations, the probes and the session's set-up
 * @param graph has the files in {@code graph/}
 * @param acid has the files in {@code acid/}
 * @param loadsAsPack whether the pack's loader makes the graph
 * @param checksGraph whether the operations are known to be meant for the loader's graph
 */
record QuerySource(
    Path folder,
    QueryFolder operations,
    QueryFolder graph,
    QueryFolder acid,
    Conventions conventions,
    ValueStyle graphStyle,
    boolean loadsAsPack,
    boolean checksGraph) {
  /** Serves a bare URL from its pack. */
  static QuerySource of(String url) {
    Pack pack =
        Pack.forUrl(url)
            .orElseThrow(
                () ->
                    new InvalidArgumentException(
                        "snbkit has no queries for %s; write a project with 'snbkit init DIR --url URL', and name that folder"
                            .formatted(Secrets.url(url))));
    Conventions conventions = Conventions.of(pack.keys());
    QueryFolder all = pack.queries();
    return new QuerySource(
        Path.of(""), all, all, all, conventions, conventions.style(), true, true);
  }

  static QuerySource of(Project project) {
    Optional<Pack> pack = Pack.forUrl(project.url());
    if (project.extendsPack()) {
      return extending(project, pack);
    }
    // Adding BI's files to a project must not take the pack away from Interactive.
    Optional<QueryFolder> own =
        project
            .queriesFolder()
            .filter(folder -> pack.isEmpty() || !QueryFolder.read(folder).hasOnlyBi())
            .map(QuerySource::read);
    QueryFolder ofPack = pack.map(Pack::queries).orElse(QueryFolder.EMPTY);
    if (own.isEmpty() && pack.isEmpty()) {
      throw project
          .keys()
          .refusal(
              ProjectKeys.QUERIES,
              "there is no folder %s, and no pack for this URL; make that folder, or name another"
                  .formatted(project.folder().resolve(ProjectKeys.QUERIES)));
    }
    QueryFolder queries = own.orElse(ofPack);
    Conventions conventions =
        Conventions.of(own.isPresent() ? project.keys() : project.keys().over(pack.get().keys()));
    // After the user's own load, nothing is known of the schema but what the user's files say.
    boolean hasCommand = project.loadCommand().isPresent();
    boolean hasScript = own.isPresent() && queries.has(StatementGraph.LOAD);
    boolean loadsAsPack = pack.isPresent() && !hasCommand && !hasScript;
    return new QuerySource(
        project.folder(),
        queries,
        loadsAsPack ? ofPack : own.orElse(QueryFolder.EMPTY),
        queries.has(StatementTransactions.READ) ? queries : ofPack,
        conventions,
        loadsAsPack ? Conventions.of(pack.get().keys()).style() : conventions.style(),
        loadsAsPack,
        !hasCommand && (hasScript || own.isEmpty()));
  }

  /** A load command takes the place of the pack's loader, as it does without own files. */
  private static QuerySource extending(Project project, Optional<Pack> pack) {
    if (pack.isEmpty()) {
      throw project
          .keys()
          .refusal(ProjectKeys.EXTENDS_PACK, "there is no pack for this URL; remove that key");
    }
    QueryFolder own = project.queriesFolder().map(QueryFolder::read).orElse(QueryFolder.EMPTY);
    QueryFolder all = own.over(pack.get().queries());
    Conventions conventions = Conventions.of(project.keys().over(pack.get().keys()));
    boolean hasCommand = project.loadCommand().isPresent();
    boolean loadsAsPack = !hasCommand && !own.has(StatementGraph.LOAD);
    return new QuerySource(
        project.folder(),
        all,
        hasCommand ? own : all,
        all,
        conventions,
        loadsAsPack ? Conventions.of(pack.get().keys()).style() : conventions.style(),
        loadsAsPack,
        !hasCommand);
  }

  private static QueryFolder read(Path folder) {
    QueryFolder queries = QueryFolder.read(folder);
    if (Arrays.stream(OperationType.values()).noneMatch(queries::hasFileFor)
        && !queries.has(StatementTransactions.READ)
        && !queries.has(StatementGraph.LOAD)) {
      if (!queries.biNames().isEmpty() || queries.hasMisplacedBiReads()) {
        throw new InvalidArgumentException(
            folder
                + " has only queries of the BI workload; use 'snbkit bi validate' or 'snbkit bi"
                + " run', or add Interactive's as IC1.sql or IC1.cypher");
      }
      throw new InvalidArgumentException(
          folder
              + " has no query file; name them as IC1.sql, IS2.cypher or"
              + " interactive-update-3.cypher");
    }
    return queries;
  }

  SessionPlan sessionPlan(Map<String, String> settings) {
    boolean timestamps = conventions.style().dates() == ValueStyle.Dates.TIMESTAMPS;
    return new SessionPlan(folder, settings, operations.script("session"), timestamps);
  }
}
