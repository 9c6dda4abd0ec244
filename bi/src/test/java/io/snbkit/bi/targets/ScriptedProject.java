package io.snbkit.bi.targets;

import io.snbkit.files.TextFiles;
import io.snbkit.queries.Project;
import io.snbkit.queries.statements.JsonText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A project on a shell script that logs each request, and answers as its query says. */
record ScriptedProject(Path folder) {
  private static final String PROGRAM =
      """
      while IFS= read -r line; do
        printf '%s\\n' "$line" >> requests
        case $line in
          *FAIL*) echo '{"error": "no such table"}' ;;
          *) echo '{}' ;;
        esac
      done
      """;

  ScriptedProject keys(String lines) {
    return file(Project.FILE, "url=exec:sh engine.sh\n" + lines).file("engine.sh", PROGRAM);
  }

  ScriptedProject file(String name, String text) {
    GeneratedData.writeFiles(folder, Map.of(name, text));
    return this;
  }

  ScriptedProject with(String name, String statements) {
    return file("queries/bi/" + name + ".sql", statements);
  }

  BiTarget open() {
    return open(Duration.ZERO);
  }

  BiTarget open(Duration timeout) {
    return BiTargets.open(folder.toString(), Map.of(), timeout);
  }

  /** Returns the requests that had a query. */
  List<Map<?, ?>> requests() {
    Path log = folder.resolve("requests");
    return (Files.exists(log) ? TextFiles.read(log) : "")
        .lines()
        .<Map<?, ?>>map(line -> (Map<?, ?>) JsonText.read(line).orElseThrow())
        .filter(request -> request.containsKey("query"))
        .toList();
  }

  /** Returns the first word of each query. */
  List<String> steps() {
    return requests().stream().map(one -> one.get("query").toString().split(" ", 2)[0]).toList();
  }

  Object lastValue(String parameter) {
    List<Map<?, ?>> requests = requests();
    return ((Map<?, ?>) requests.get(requests.size() - 1).get("parameters")).get(parameter);
  }
}
