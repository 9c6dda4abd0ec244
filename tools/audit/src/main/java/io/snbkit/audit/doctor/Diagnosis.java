package io.snbkit.audit.doctor;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.ResultFields;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the doctor found, in the order in which it looked. */
public final class Diagnosis {
  private final List<Note> notes = new ArrayList<>();
  private @Nullable Integer readThreads;
  private @Nullable Integer writeThreads;

  /** How much a note matters. */
  public enum Level {
    OK(TestCase.Status.PASSED),
    /** Something was not checked, for a reason that the note gives. */
    SKIPPED(TestCase.Status.SKIPPED),
    WARNING(TestCase.Status.PASSED),
    /** The backend could not be asked. */
    DOUBT(TestCase.Status.ERROR),
    PROBLEM(TestCase.Status.FAILURE);

    private final TestCase.Status status;

    Level(TestCase.Status status) {
      this.status = status;
    }
  }

  /** What a note is about. */
  public enum Topic {
    KEYS,
    FILES,
    MIX,
    STREAMS,
    THREADS,
    BACKEND
  }

  /** One thing that was found. */
  public record Note(Level level, Topic topic, String message) {}

  /** The fields of {@code doctor}. The threads are left out if the streams could not be read. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Json(
      @Nullable Integer readThreads,
      @Nullable Integer writeThreads,
      long problems,
      long warnings,
      List<Note> notes)
      implements ResultFields {}

  void add(Level level, Topic topic, String message) {
    Note note =
        new Note(
            level,
            topic,
            Display.withoutControls(Secrets.BY_POSITION.hide(message.replace('\n', ' '))));
    if (!notes.contains(note)) {
      notes.add(note);
    }
  }

  void problem(Topic topic, String message) {
    add(Level.PROBLEM, topic, message);
  }

  /** Runs a check, and takes a refusal of its input as a problem. Returns whether it found none. */
  boolean check(Topic topic, Runnable check) {
    long before = count(Level.PROBLEM);
    try {
      check.run();
      return count(Level.PROBLEM) == before;
    } catch (InvalidArgumentException e) {
      problem(topic, String.valueOf(e.getMessage()));
      return false;
    }
  }

  void threads(int readers, int writers) {
    readThreads = readers;
    writeThreads = writers;
  }

  long count(Level level) {
    return notes.stream().filter(note -> note.level() == level).count();
  }

  private Verdict verdict() {
    if (count(Level.PROBLEM) > 0) {
      return Verdict.FAIL;
    }
    return count(Level.DOUBT) > 0 ? Verdict.INCONCLUSIVE : Verdict.PASS;
  }

  public void print(PrintWriter out) {
    TextTable table = new TextTable("Result", "Subject", "Finding");
    for (Note note : notes) {
      String level =
          note.level.compareTo(Level.WARNING) > 0 ? note.level.name() : EnumNames.id(note.level);
      table.add(List.of(level, EnumNames.id(note.topic), note.message));
    }
    table.print(out);
  }

  public CheckReport report(Duration duration) {
    long problems = count(Level.PROBLEM);
    long warnings = count(Level.WARNING);
    return new CheckReport(
        verdict(),
        duration,
        notes.stream().filter(note -> note.level == Level.DOUBT).map(Note::message).toList(),
        new Json(readThreads, writeThreads, problems, warnings, List.copyOf(notes)),
        IntStream.range(0, notes.size()).mapToObj(this::testCase).toList(),
        "the settings, the files and the backend, without a run",
        "%s: %s problems, %s warnings".formatted(verdict(), problems, warnings));
  }

  private TestCase testCase(int index) {
    Note note = notes.get(index);
    return new TestCase(
        (index + 1) + ": " + EnumNames.id(note.topic), note.level.status, note.message, "");
  }
}
