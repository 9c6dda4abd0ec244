package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files in {@code bi/}. All are checked at once, so that a faulty one costs no load. */
final class BiStatements {
  static final String SCHEMA = "schema";
  static final String LOAD = "load";
  static final String AFTER_LOAD = "after-load";
  static final String INSERT = "insert";
  static final String DELETE = "delete";

  private final QueryFolder files;
  private final ValueStyle style;
  private final Set<String> knownNames = new HashSet<>();
  private final List<Statement> session;
  private final List<Statement> count;
  private final Map<BiQuery, ReadStatements> reads = new EnumMap<>(BiQuery.class);
  private final Map<BiQuery, List<Statement>> precomputations = new EnumMap<>(BiQuery.class);
  private final Map<String, List<LoadStatement<BiTable>>> writes = new HashMap<>();

  BiStatements(BiSource source) {
    files = source.queries();
    style = source.style();
    session = files.script(known("session"));
    count = files.script(known("count"));
    for (BiQuery query : BiQuery.values()) {
      List<Statement> read = files.statements(known(EnumNames.id(query)));
      if (!read.isEmpty()) {
        reads.put(query, new ReadStatements(query, read, style));
      }
      List<Statement> script = files.script(known(precompute(query)));
      if (!script.isEmpty()) {
        precomputations.put(query, script);
      }
    }
    List.of(SCHEMA, LOAD, AFTER_LOAD, stage(BiLayout.MERGED), stage(BiLayout.PROJECTED), INSERT)
        .forEach(name -> addWrites(name, StepTables.OF_INSERTS));
    addWrites(DELETE, StepTables.OF_DELETES);
  }

  /** Notes that a file has a meaning, and returns its name in the folder of queries. */
  private String known(String name) {
    knownNames.add(QueryFolder.BI + name);
    return QueryFolder.BI + name;
  }

  /** Returns the files that have statements and a name without meaning, which may be misspelt. */
  List<String> unusedFiles() {
    return files.biNames().stream()
        .filter(name -> !knownNames.contains(name) && files.has(name))
        .map(name -> files.statements(name).get(0).file())
        .toList();
  }

  private void addWrites(String name, LoadStatement.Names<BiTable> names) {
    writes.put(
        name,
        files.statements(known(name)).stream()
            .map(statement -> new LoadStatement<>(statement, names))
            .toList());
  }

  static String stage(BiLayout layout) {
    return "stage-" + EnumNames.id(layout);
  }

  ValueStyle style() {
    return style;
  }

  List<Statement> session() {
    return session;
  }

  List<Statement> count() {
    return count;
  }

  Map<BiQuery, ReadStatements> reads() {
    return reads;
  }

  Map<BiQuery, List<Statement>> precomputations() {
    return precomputations;
  }

  /** Returns the statements of these files, one file after the other. */
  List<LoadStatement<BiTable>> writes(String... names) {
    List<LoadStatement<BiTable>> statements = new ArrayList<>();
    for (String name : names) {
      statements.addAll(writes.getOrDefault(name, List.of()));
    }
    return statements;
  }

  /** Finds the parts whose statements are the other folder's, whatever comments precede them. */
  BiTarget.ReferenceParts sharedWith(QueryFolder other) {
    Set<String> differing = new HashSet<>(knownNames);
    differing.removeIf(name -> lines(files, name).equals(lines(other, name)));
    Set<BiQuery> sameReads = EnumSet.allOf(BiQuery.class);
    for (BiQuery query : BiQuery.values()) {
      if (differing.removeAll(
          Set.of(QueryFolder.BI + EnumNames.id(query), QueryFolder.BI + precompute(query)))) {
        sameReads.remove(query);
      }
    }
    return new BiTarget.ReferenceParts(sameReads, differing.isEmpty());
  }

  private static List<String> lines(QueryFolder folder, String name) {
    return folder.statements(name).stream()
        .flatMap(statement -> statement.withoutHeader().strip().lines())
        .toList();
  }

  private static String precompute(BiQuery query) {
    return "precompute-" + query.number();
  }

  /** Returns all that sets these statements apart from others. */
  List<String> facts() {
    List<String> facts = new ArrayList<>(List.of(style.toString()));
    for (String name : files.biNames()) {
      files.statements(name).forEach(statement -> facts.add(name + statement.text()));
    }
    return facts;
  }
}
