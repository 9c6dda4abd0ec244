package io.snbkit.queries.scaffold;

import io.snbkit.queries.Pack;
import io.snbkit.queries.statements.Language;
import java.util.List;
import java.util.Optional;

/**
 * The query files that a workload gives a new project. A file's name is its path below the folder
 * of queries, without the extension.
 */
public interface WorkloadFiles {
  /** The 29 operations of the Interactive workload. */
  WorkloadFiles INTERACTIVE = new InteractiveFiles();

  /**
   * Returns the workload's own folder below that of the queries, or the empty text. A workload that
   * has one can be added to an existing project, and runs only on a database that takes queries.
   */
  String subfolder();

  Optional<Pack> pack(String url);

  /** Lists the files that get a stub. */
  List<String> names();

  /** Lists the other files which show that the user has a schema of their own. */
  List<String> loaders();

  /** Returns the text that heads a pack's file, if it gets one. */
  Optional<String> description(String name);

  /** Returns the text of a stub, without comment marks. */
  String stub(String name, Language language);

  /** Ends the stub of a query. */
  static String invitation(Language language) {
    return "Write the query below, with parameters as in %sname. Until then, it is not implemented."
        .formatted(language == Language.SQL ? ":" : "$");
  }
}
