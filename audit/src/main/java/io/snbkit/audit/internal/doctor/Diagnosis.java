package io.snbkit.audit.internal.doctor;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.Secrets;
import io.snbkit.sdk.internal.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the doctor found, in the order in which it looked. */
public final class Diagnosis {
  private final List<Note> notes = new ArrayList<>();
  private final ObjectNode figures = JsonNodeFactory.instance.objectNode();

  /** How much a note matters. */
  public enum Level {
    OK(TestCase.Status.PASSED),
    /** Not checked, for a reason that the note gives. */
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
    figures.put("readThreads", readers).put("writeThreads", writers);
  }

  public List<Note> notes() {
    return List.copyOf(notes);
  }

  public long count(Level level) {
    return notes.stream().filter(note -> note.level() == level).count();
  }

  public Verdict verdict() {
    if (count(Level.PROBLEM) > 0) {
      return Verdict.FAIL;
    }
    return count(Level.DOUBT) > 0 ? Verdict.INCONCLUSIVE : Verdict.PASS;
  }

  public List<String> doubts() {
    return notes.stream().filter(note -> note.level() == Level.DOUBT).map(Note::message).toList();
  }

  public ObjectNode json() {
    ObjectNode json =
        figures
            .deepCopy()
            .put("problems", count(Level.PROBLEM))
            .put("warnings", count(Level.WARNING));
    ArrayNode all = json.putArray("notes");
    for (Note note : notes) {
      all.addObject()
          .put("level", Names.id(note.level()))
          .put("topic", Names.id(note.topic()))
          .put("message", note.message());
    }
    return json;
  }

  public List<TestCase> cases() {
    return IntStream.range(0, notes.size())
        .mapToObj(
            i ->
                new TestCase(
                    "%s: %s".formatted(i + 1, Names.id(notes.get(i).topic())),
                    notes.get(i).level().status,
                    notes.get(i).message(),
                    ""))
        .toList();
  }
}
