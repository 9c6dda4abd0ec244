package io.snbkit.cli;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.JsonFiles;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A short run of {@code bench}, and the check of its answers. */
record CheckedBench(Run run, Path folder) {
  /** Writes a graph so small that most reads depend on one of its updates. */
  static Path writeGraph(Path data, long seed) {
    new Generator(100, seed, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
    return data;
  }

  /** Runs the mix of scale factor 1, in which a fifth of the operations are updates. */
  static CheckedBench of(Path data, String target, int writers, Path folder, Object... options) {
    Stream<Object> files = Stream.of("bench", "--data", data, "--target", target, "--out", folder);
    Stream<Object> mix = Stream.of("--scale-factor", 1, "--writers", writers);
    Object[] words = Stream.of(files, mix, Stream.of(options)).flatMap(part -> part).toArray();
    return new CheckedBench(Run.of(words), folder);
  }

  AnswersJson answers() {
    Path file = folder.resolve("REHEARSAL-answers.json");
    return JsonFiles.result(file, JsonFiles.parse(file), AnswersJson.class).fields();
  }

  String verdictLine() {
    return run.out()
        .lines()
        .filter(line -> line.matches("(PASS|FAIL|INCONCLUSIVE): .*"))
        .findFirst()
        .orElse("no verdict");
  }
}
