package io.snbkit.bi.targets;

import io.snbkit.queries.BiSource;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.QueryProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.WatchedCalls;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Opens the database that a {@code bi} command names. */
public final class BiTargets {
  /** A DuckDB in a scratch folder with the DuckDB pack, which is the default and the reference. */
  public static final String EMBEDDED = "embedded";

  static final String DUCKDB = "jdbc:duckdb:";
  private static final String DUCKDB_DRIVER = "org/duckdb/DuckDBDriver.class";
  private static final Map<String, String> PACKS = Map.of(DUCKDB, "duckdb", "jdbc:hive2:", "spark");
  private static final String INIT = "'snbkit init DIR --workload bi --url URL'";
  private static final String UNUSED =
      " is not run; BI's files are named BI1 to BI20 (without a variant), precompute-N, session,"
          + " schema, stage-merged, stage-projected, load, after-load, insert, delete and count";

  private BiTargets() {}

  /**
   * Reads and checks the target's statements. The database is reached at the first call.
   *
   * @param target {@link #EMBEDDED}, a URL or a project folder
   * @param settings the command's class path and login
   * @param timeout the limit on each call, or zero for none
   */
  public static BiTarget open(String target, Map<String, String> settings, Duration timeout) {
    if (isEmbedded(target)) {
      return embedded(settings, timeout);
    }
    Optional<Project> project = Project.at(target);
    String url = project.map(Project::url).orElse(target);
    Map<String, String> all = project.map(own -> own.settings(settings)).orElse(settings);
    QueryProvider provider = provider(url, all);
    BiSource source =
        project
            .map(own -> BiSource.of(own, packFor(url)).orElseThrow(() -> noQueries(own)))
            .or(() -> packFor(url).map(BiSource::of))
            .orElseThrow(
                () ->
                    new InvalidArgumentException(
                        "snbkit has no BI queries for %s; write a project with %s, and name that folder"
                            .formatted(Secrets.url(url), INIT)));
    return withScratch(
        source, timeout, unused -> new DatabaseAddress(provider, url, all, project, false));
  }

  /** Tells whether the target is the reference, which may be spelt with a colon as a URL is. */
  public static boolean isEmbedded(String target) {
    return target.equalsIgnoreCase(EMBEDDED) || target.equalsIgnoreCase(EMBEDDED + ":");
  }

  /**
   * The login is left out, since it is meant for the database that the reference is compared with.
   */
  private static BiTarget embedded(Map<String, String> settings, Duration timeout) {
    Map<String, String> own =
        Map.of(Providers.CLASS_PATH, settings.getOrDefault(Providers.CLASS_PATH, ""));
    if (Providers.classLoader(own).getResource(DUCKDB_DRIVER) == null) {
      throw new InvalidArgumentException(
          "the embedded target is a DuckDB, and this installation lacks DuckDB's JDBC driver; name"
              + " its jar with --classpath, use the full archive of snbkit, or name another"
              + " --target");
    }
    unpackDuckDbMeanwhile(Providers.classLoader(own));
    QueryProvider provider = provider(DUCKDB, own);
    return withScratch(
        BiSource.of(packFor(DUCKDB).orElseThrow()),
        timeout,
        folder ->
            new DatabaseAddress(
                provider,
                DUCKDB + folder.resolve("reference.duckdb"),
                own,
                Optional.empty(),
                true));
  }

  /** DuckDB's driver unpacks its large native library at first use, while the pack can be read. */
  private static void unpackDuckDbMeanwhile(ClassLoader jars) {
    Thread unpacking =
        new Thread(
            () -> {
              try {
                Class.forName("org.duckdb.DuckDBNative", true, jars);
              } catch (ClassNotFoundException | LinkageError e) {
                // The first connection meets the same failure, and reports it.
              }
            },
            "snbkit-duckdb");
    unpacking.setDaemon(true);
    unpacking.start();
  }

  private static BiTarget withScratch(
      BiSource source, Duration timeout, Function<Path, DatabaseAddress> address) {
    BiStatements statements = new BiStatements(source);
    // Under extendsPack, the pack's file would otherwise serve unnoticed in place of a misspelt
    // one.
    statements.unusedFiles().forEach(file -> System.err.println(file + UNUSED));
    TargetScratch scratch = new TargetScratch();
    return new QueryTarget(address.apply(scratch.path), statements, scratch, timeout);
  }

  private static QueryProvider provider(String url, Map<String, String> settings) {
    if (Providers.find(url, settings).orElse(null) instanceof QueryProvider provider) {
      return provider;
    }
    throw new InvalidArgumentException(
        "%s cannot run BI's queries; name embedded, a project folder that exists, or a jdbc:duckdb: or jdbc:hive2: URL. For another jdbc:, bolt: or exec: URL, write a project with %s"
            .formatted(Secrets.url(url), INIT));
  }

  private static InvalidArgumentException noQueries(Project project) {
    return new InvalidArgumentException(
        "%s has no BI queries, and its URL has no BI pack; add them with %s, or use 'snbkit validate' and 'snbkit bench' for Interactive's"
            .formatted(project.folder(), INIT));
  }

  /** Returns the BI pack for the engine that this URL names. */
  public static Optional<Pack> packFor(String url) {
    return PACKS.entrySet().stream()
        .filter(pack -> url.toLowerCase(Locale.ROOT).startsWith(pack.getKey()))
        .findFirst()
        .map(pack -> Pack.at(BiTargets.class, "/io/snbkit/bi/packs/" + pack.getValue()));
  }

  /** Tells whether a call failed only because it reached the time limit. */
  public static boolean timedOut(SnbException failure) {
    return WatchedCalls.timedOut(failure);
  }
}
