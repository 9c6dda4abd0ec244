package io.snbkit.audit.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.process.LastLines;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Figures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The program {@code fio}.
 *
 * @param patience how long a job may take before it is killed
 */
public record Fio(Path program, Duration patience) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** A job has given no figures. The message says why, and is meant for the user. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String reason) {
      super(reason);
    }
  }

  public static Optional<Fio> installed() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> new File(folder, "fio"))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .map(file -> at(file.toPath()));
  }

  public static Fio at(Path program) {
    if (!Files.isRegularFile(program) || !Files.isExecutable(program)) {
      throw new InvalidArgumentException(
          program + " is not a program; give --fio the path of fio, or leave it out");
    }
    return new Fio(program.toAbsolutePath(), PATIENCE);
  }

  /**
   * Runs one job on a file in {@code folder}, and returns fio's JSON. That is fio's working folder,
   * so no path reaches its arguments, where a colon, a backslash and a dollar sign have meanings.
   */
  JsonNode run(Path folder, List<String> job) throws Failure, IOException {
    List<String> command = new ArrayList<>(List.of(program.toString(), "--output-format=json"));
    command.addAll(List.of("--name=snbkit", "--filename=scratch", "--thread", "--ioengine=psync"));
    command.addAll(List.of("--group_reporting", "--percentile_list=50:99"));
    command.addAll(job);
    try (ScratchFolder logs = new ScratchFolder()) {
      Path out = logs.path.resolve("out");
      Path err = logs.path.resolve("err");
      Process process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      await(process);
      String printed = new String(Files.readAllBytes(out), UTF_8);
      // Some of fio's notes and errors come before its JSON.
      int start = printed.contains("{") ? printed.indexOf('{') : printed.length();
      JsonNode json = parse(printed.substring(start));
      if (process.exitValue() != 0 || json.at("/jobs/0/error").asInt(-1) != 0) {
        LastLines said = new LastLines(Secrets.BY_POSITION, line -> {});
        printed.substring(0, start).lines().forEach(said);
        new String(Files.readAllBytes(err), UTF_8).lines().forEach(said);
        throw new Failure(
            "fio gave no figures, and ended with the code %s: %s"
                .formatted(process.exitValue(), said));
      }
      return json;
    }
  }

  private void await(Process process) throws Failure, IOException {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Failure(
            "fio did not end within %s, and was killed".formatted(Figures.duration(patience)));
      }
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    } finally {
      ProcessTree.kill(process);
    }
  }

  private static JsonNode parse(String text) {
    try {
      return new ObjectMapper().readTree(text);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }
}
