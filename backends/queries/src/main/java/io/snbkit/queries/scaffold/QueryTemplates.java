package io.snbkit.queries.scaffold;

import static java.util.stream.Collectors.joining;

import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.reference.OperationReference;
import io.snbkit.queries.statements.Language;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the texts of a new project's query files, by their paths in the project. */
final class QueryTemplates {
  /** The folder of queries, in a pack and by default in a project. */
  static final String FOLDER = "queries";

  private QueryTemplates() {}

  /** Returns the pack's files, with the reference text above each operation's. */
  static Map<String, String> of(Pack pack, Language language) {
    Map<String, String> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    files.putAll(pack.files());
    files.remove(Project.FILE);
    for (OperationType type : OperationType.values()) {
      files.computeIfPresent(
          path(FOLDER, type, language),
          (name, query) -> comment(OperationReference.text(type), language) + "\n" + query);
    }
    return files;
  }

  /** Returns files of comments alone, which count as not implemented. */
  static Map<String, String> stubs(String folder, List<OperationType> types, Language language) {
    String invitation =
        "Write the query below, with parameters as in %sname. Until then, it is not implemented."
            .formatted(language == Language.SQL ? ":" : "$");
    Map<String, String> files = new TreeMap<>();
    for (OperationType type : types) {
      String text = OperationReference.text(type) + "\n" + invitation;
      files.put(path(folder, type, language), comment(text, language) + "\n");
    }
    return files;
  }

  static String path(String folder, Object name, Language language) {
    return folder + "/" + name + "." + EnumNames.id(language);
  }

  private static String comment(String text, Language language) {
    String mark = language == Language.SQL ? "-- " : "// ";
    return text.lines().map(line -> (mark + line).stripTrailing() + "\n").collect(joining());
  }
}
