package io.snbkit.acid.internal.run;

import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes transactions as numbered lines, in the order in which to replay them by hand. */
public final class WitnessText {
  private static final int ELEMENTS_SHOWN = 24;

  /** Says what one transaction did at one time. */
  public record Line(long time, String actor, String text) {}

  private WitnessText() {}

  /** Lists the items that the transactions use, their steps, and the answers to the queries. */
  public static List<String> of(
      List<Step> fixture,
      List<Execution> executions,
      Map<Step, Observation> after,
      Collection<Step> queries) {
    Set<Long> used =
        executions.stream()
            .flatMap(Execution::steps)
            .map(Step::item)
            .filter(Objects::nonNull)
            .flatMap(item -> Stream.of(item.id(), item.targetId()))
            .collect(Collectors.toSet());
    List<String> text = new ArrayList<>();
    for (Step step : fixture) {
      Item item = step.requireItem();
      if (used.contains(item.isEdge() ? item.targetId() : item.id())) {
        text.add("given  %s = %s".formatted(item, step.value()));
      }
    }
    text.addAll(numbered(executions.stream().flatMap(WitnessText::lines)));
    after.entrySet().stream()
        .filter(read -> queries.contains(read.getKey()))
        .forEach(read -> text.add("then   " + describe(read.getKey(), read.getValue())));
    return text;
  }

  public static List<String> numbered(Stream<Line> unordered) {
    List<Line> lines = unordered.sorted(Comparator.comparingLong(Line::time)).toList();
    int width = lines.stream().mapToInt(line -> line.actor().length()).max().orElse(1);
    String format = "%4d.  %-" + width + "s  %s";
    List<String> text = new ArrayList<>();
    for (Line line : lines) {
      text.add(String.format(Locale.ROOT, format, text.size() + 1, line.actor(), line.text()));
    }
    return text;
  }

  private static Stream<Line> lines(Execution execution) {
    List<Line> lines = new ArrayList<>();
    List<Event> events = execution.events();
    for (int position = 0; position < events.size(); position++) {
      Event event = events.get(position);
      boolean last = position == events.size() - 1;
      Step.Action action = event.step().action();
      if (action == Step.Action.PAUSE || (action == Step.Action.ROLLBACK_IF_BELOW && !last)) {
        continue;
      }
      String asked = action(event.step(), event.step().value() + inputs(event, events));
      String answer = last && !execution.ranToItsEnd() ? "" : answer(event.step(), event.seen());
      if (event.waited() == Execution.Wait.NONE) {
        lines.add(new Line(event.done(), execution.actor(), asked + answer));
      } else {
        lines.add(new Line(event.sent(), execution.actor(), asked + ", and waits"));
        lines.add(new Line(event.done(), execution.actor(), "resumes" + answer));
      }
    }
    SnbException failure = execution.failure();
    if (failure != null) {
      String text = "fails: " + Display.cut(failure.getMessage());
      lines.add(new Line(execution.end(), execution.actor(), text));
    }
    return lines.stream();
  }

  private static long inputs(Event event, List<Event> events) {
    return event.step().inputs().stream()
        .mapToLong(input -> events.get(input).seen().value())
        .sum();
  }

  public static String describe(Step query, Observation seen) {
    return action(query, 0) + answer(query, seen);
  }

  private static String action(Step step, long value) {
    Item item = step.item();
    return switch (step.action()) {
      case CREATE -> "create %s = %s".formatted(item, value);
      case READ -> "read " + item;
      case WRITE -> "write %s = %s".formatted(item, value);
      case ADD -> "add %s to %s".formatted(value, item);
      case APPEND -> "append %s to %s".formatted(value, item);
      case INCOMING -> "find the edges to " + item;
      case OUTGOING -> "find the edges from " + item;
      case ADD_TO_EDGES -> "add %s to each edge to %s".formatted(value, item);
      case PAUSE -> "pause";
      case ROLLBACK_IF_BELOW, ROLLBACK -> "roll back";
      case COMMIT -> "commit";
    };
  }

  private static String answer(Step step, Observation seen) {
    if (!Steps.observes(step)) {
      return "";
    }
    if (!seen.found()) {
      return ": absent";
    }
    return ": " + seen.value() + (seen.list().isEmpty() ? "" : " " + list(seen.list()));
  }

  /** Shows only the end of a long list, since that is where lists differ. */
  public static String list(List<?> elements) {
    int hidden = elements.size() - ELEMENTS_SHOWN;
    return hidden <= 0
        ? elements.toString()
        : "[... " + elements.subList(hidden, elements.size()).toString().substring(1);
  }
}
