package io.snbkit.queries.scaffold;

import static java.util.stream.Collectors.joining;

import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.statements.Language;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the texts of a new project's query files, by their paths in the project. */
final class QueryTemplates {
  /** The folder of queries, in a pack and by default in a project. */
  static final String FOLDER = "queries";

  private QueryTemplates() {}

  /** Returns the pack's files for this folder of queries, with its description above each query. */
  static Map<String, String> of(
      Pack pack, WorkloadFiles workload, String folder, Language language) {
    Map<String, String> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    pack.files()
        .forEach(
            (path, text) ->
                files.put(
                    path.startsWith(FOLDER + "/") ? folder + path.substring(FOLDER.length()) : path,
                    text));
    files.remove(Project.FILE);
    for (String name : workload.names()) {
      String head =
          workload.description(name).map(text -> comment(text, language) + "\n").orElse("");
      files.computeIfPresent(path(folder, name, language), (path, query) -> head + query);
    }
    return files;
  }

  /** Returns files of comments alone, which count as not implemented. */
  static Map<String, String> stubs(
      WorkloadFiles workload, List<String> names, String folder, Language language) {
    Map<String, String> files = new TreeMap<>();
    for (String name : names) {
      files.put(
          path(folder, name, language), comment(workload.stub(name, language), language) + "\n");
    }
    return files;
  }

  static String path(String folder, String name, Language language) {
    return folder + "/" + name + "." + EnumNames.id(language);
  }

  private static String comment(String text, Language language) {
    String mark = language == Language.SQL ? "-- " : "// ";
    return text.lines().map(line -> (mark + line).stripTrailing() + "\n").collect(joining());
  }
}
