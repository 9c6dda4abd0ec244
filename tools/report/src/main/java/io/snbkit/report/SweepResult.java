package io.snbkit.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One sweep of {@code bench}, finished or not.
 *
 * @param source where the user finds it
 * @param stated the verdict on what the points do not show, such as the warm-up
 * @param doubts why it has ended early
 * @param subject that of its first run
 */
public record SweepResult(
    String source,
    Verdict stated,
    Duration duration,
    List<String> doubts,
    ResultSubject subject,
    SweepJson fields) {
  public static final String FILE = "REHEARSAL-sweep.json";
  static final String NO_AUDIT_RUN = "a sweep is no audit run, and no audit rule was judged";
  private static final int OPENING_CHARACTERS = 256;
  private static final Pattern SIGN = Pattern.compile("\"check\"\\s*:\\s*\"sweep\"");

  /** Returns the sweep's file, if the path is one or is a sweep's folder. */
  public static Optional<Path> find(Path given) {
    if (!Files.isDirectory(given)) {
      return Optional.of(given).filter(Files::isRegularFile).filter(SweepResult::isSweep);
    }
    Optional<Path> file = CompressedFiles.find(given.resolve(FILE));
    Optional<Path> log =
        file.stream()
            .flatMap(any -> CompressedFiles.in(given).stream())
            .filter(other -> RunFiles.ofLog(other).isPresent())
            .findFirst();
    if (log.isPresent()) {
      throw new InvalidArgumentException(
          "%s holds a sweep and a run; name the file of one: %s, %s"
              .formatted(given, file.orElseThrow(), log.get()));
    }
    return file;
  }

  /** The file may be a log of many gigabytes, so only its opening is read. */
  private static boolean isSweep(Path file) {
    char[] text = new char[OPENING_CHARACTERS];
    try (BufferedReader in = TextFiles.open(file)) {
      return CompressedFiles.plainName(file).equals(FILE)
          || SIGN.matcher(new String(text, 0, Math.max(0, in.read(text)))).find();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Reads a file that {@link #find} has returned. */
  public static SweepResult read(Path file) {
    InvalidArgumentException other =
        new InvalidArgumentException(
            file
                + " is not a sweep as 'snbkit bench' wrote it; restore it, or run the sweep again");
    JsonNode json =
        JsonFiles.resultsIn(file).values().stream()
            .filter(result -> JsonFiles.checkOf(result).equals(SweepJson.CHECK))
            .findFirst()
            .orElseThrow(() -> other);
    ResultJson<SweepJson> result = JsonFiles.result(file, json, SweepJson.class);
    if (result.subject() == null || result.fields().planned() < 1) {
      throw other;
    }
    Path parent = file.getParent();
    boolean hasUsualName = CompressedFiles.plainName(file).equals(FILE);
    return new SweepResult(
        (hasUsualName && parent != null ? parent : file).toString(),
        requireNonNullElse(result.verdict(), Verdict.INCONCLUSIVE),
        Duration.ofMillis(Math.round(1000 * requireNonNullElse(result.seconds(), 0.0))),
        result.doubts(),
        result.subject(),
        result.fields());
  }

  List<SweepJson.Point> runs() {
    return Stream.concat(fields.points().stream(), Stream.ofNullable(fields.repeat())).toList();
  }

  private long finished() {
    return fields.points().stream().filter(SweepJson.Point::sound).count();
  }

  /** Only a whole sweep passes, and only if each of its runs has. */
  public Verdict verdict() {
    boolean whole = doubts.isEmpty() && finished() == fields.planned();
    return runs().stream()
        .map(SweepJson.Point::verdict)
        .reduce(stated.and(whole ? Verdict.PASS : Verdict.INCONCLUSIVE), Verdict::and);
  }

  boolean hasCustomMix() {
    return !fields.customMix().isEmpty();
  }

  /** Says how far the sweep came, and what was checked. */
  String figures() {
    long failed = runs().stream().filter(run -> run.verdict() == Verdict.FAIL).count();
    long unchecked =
        fields.points().stream().filter(point -> point.sound() && !point.answersChecked()).count();
    String answers =
        unchecked > 0
            ? "; the answers of %s were not checked".formatted(unchecked)
            : " with their answers checked";
    return "%s of %s points measured%s%s%s"
        .formatted(
            finished(),
            fields.planned(),
            finished() > 0 ? answers : "",
            failed > 0 ? "; runs that failed: " + failed : "",
            hasCustomMix()
                ? "; the custom mix %s is no SNB result"
                    .formatted(Display.withoutControls(fields.customMix()))
                : "");
  }

  List<TestCase> cases() {
    return runs().stream()
        .map(
            run -> new TestCase(run.folder(), TestCase.Status.of(run.verdict()), run.summary(), ""))
        .toList();
  }

  public CheckReport check() {
    return new CheckReport(
        verdict(),
        duration,
        doubts,
        fields,
        TestCase.withDoubts(cases(), doubts),
        figures(),
        CheckReport.summary(verdict(), figures() + "; " + NO_AUDIT_RUN, doubts));
  }
}
