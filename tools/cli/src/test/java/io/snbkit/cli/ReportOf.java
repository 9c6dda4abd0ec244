package io.snbkit.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What {@code report} said of a run's folder. */
record ReportOf(Run run, JsonNode json) {
  static ReportOf folder(Path results, Object... options) throws IOException {
    Path file = results.resolveSibling("report.json");
    Run run =
        Run.of(
            Stream.concat(Stream.of("report", results, "--json", file), Stream.of(options))
                .toArray());
    return new ReportOf(run, new ObjectMapper().readTree(file.toFile()));
  }

  ReportOf expect(int exitCode) {
    run.expect(exitCode);
    return this;
  }

  private JsonNode entry(String list, String key, String name) {
    return json.path(list)
        .valueStream()
        .filter(one -> one.get(key).asText().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + name + " in " + run));
  }

  String verdict(String rule) {
    return entry("rules", "name", rule).get("verdict").asText();
  }

  String found(String rule) {
    return entry("rules", "name", rule).get("found").asText();
  }

  String standing(String source) {
    return entry("evidence", "source", source).get("standing").asText();
  }
}
