package io.snbkit.acid.internal.history;

import static us.bpsm.edn.Keyword.newKeyword;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.protocol.http.RecordJson;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Turns a history into Jepsen's operations. What only snbkit needs is where Elle does not look: in
 * a first operation that is no client's, and in further fields of the completions.
 */
final class JepsenWriter {
  private static final int INVOCATION = 0;
  private static final int COMPLETION = 1;

  /**
   * Stands for an operation, which is made only when it is written.
   *
   * @param rank orders the events of one microsecond. Invocations come first, so that Elle finds no
   *     order in time that the clock did not show, unless a process's own sequence forbids that.
   */
  private record Event(long time, int rank, Supplier<Map<String, Object>> fields) {}

  /** Holds the process that a client now has, and the last completion of that process. */
  private record Session(long process, Event completion) {}

  private final List<Event> events = new ArrayList<>();
  private final Map<Long, Session> sessions = new HashMap<>();
  private long processes;

  private JepsenWriter() {}

  static Iterator<Map<String, Object>> ops(HistoryHeader header, History history) {
    JepsenWriter writer = new JepsenWriter();
    history.transactions().stream()
        .sorted(
            Comparator.comparingLong(RecordedTransaction::start)
                .thenComparingLong(RecordedTransaction::end))
        .forEach(writer::add);
    history.faults().forEach(writer::add);
    List<Event> events = writer.events;
    events.sort(Comparator.comparingLong(Event::time).thenComparingInt(Event::rank));
    long first = events.isEmpty() ? 0 : Math.min(0, events.get(0).time());
    Object facts = RecordJson.read(Map.class, RecordJson.write(header));
    events.add(
        0,
        new Event(first, 0, () -> op(HistoryHeader.FORMAT, "info", newKeyword("snbkit"), facts)));
    return IntStream.range(0, events.size())
        .mapToObj(index -> numbered(events.get(index), index))
        .iterator();
  }

  /** In Jepsen, a process ends with a transaction whose ending is unknown, which may still run. */
  private void add(RecordedTransaction attempt) {
    Long client = attempt.client();
    Session session = client == null ? null : sessions.remove(client);
    long process;
    int rank = INVOCATION;
    if (session == null || session.completion().time() > attempt.start()) {
      process = processes++;
    } else {
      process = session.process();
      rank =
          session.completion().time() == attempt.start() ? session.completion().rank() + 1 : rank;
    }
    Event completion =
        new Event(
            attempt.end(),
            attempt.end() == attempt.start() ? rank + 1 : COMPLETION,
            () -> completion(attempt, process));
    events.add(new Event(attempt.start(), rank, () -> transaction(attempt, "invoke", process)));
    events.add(completion);
    if (client != null && attempt.ending() != Ending.UNKNOWN) {
      sessions.put(client, new Session(process, completion));
    }
  }

  /** The nemesis reports each action twice, as it begins and as it ends. */
  private void add(RecordedFault fault) {
    Object nemesis = newKeyword(NemesisFaults.PROCESS);
    List<String> nodes = List.of(fault.node());
    String inject = NemesisFaults.injection(fault.kind());
    String heal = NemesisFaults.healing(fault.kind());
    Event start = new Event(fault.start(), 0, () -> op(inject, "info", nemesis, nodes));
    Event end = new Event(fault.end(), 0, () -> op(heal, "info", nemesis, nodes));
    events.addAll(List.of(start, start, end, end));
  }

  private static Map<String, Object> completion(RecordedTransaction attempt, long process) {
    String type =
        switch (attempt.ending()) {
          case COMMITTED -> "ok";
          case ABORTED -> "fail";
          case UNKNOWN -> "info";
        };
    Map<String, Object> op = transaction(attempt, type, process);
    op.put("id", attempt.id());
    if (attempt.client() != null) {
      op.put("client", attempt.client());
    }
    if (attempt.failed() != null) {
      op.put("failed", attempt.failed());
    }
    if (attempt.last()) {
      op.put("last", true);
    }
    op.put("at", attempt.steps().stream().map(step -> nanos(step.at())).toList());
    return op;
  }

  private static Map<String, Object> transaction(
      RecordedTransaction attempt, String type, long process) {
    List<?> steps = attempt.steps().stream().map(step -> step(step, type.equals("ok"))).toList();
    Map<String, Object> op = op("txn", type, process, steps);
    if (attempt.node() != null) {
      op.put("node", attempt.node());
    }
    return op;
  }

  /** Elle would trust what a transaction read before it failed, so such a read stays nil. */
  private static List<?> step(Access step, boolean committed) {
    long[] read = step.read();
    return read == null
        ? Arrays.asList(newKeyword("append"), step.list(), step.append())
        : Arrays.asList(
            newKeyword("r"), step.list(), committed ? Arrays.stream(read).boxed().toList() : null);
  }

  /** The function comes first, so that the start of a file says that snbkit wrote it. */
  private static Map<String, Object> op(
      String function, String type, Object process, Object value) {
    Map<String, Object> op = new LinkedHashMap<>();
    op.put("f", newKeyword(function));
    op.put("type", newKeyword(type));
    op.put("process", process);
    op.put("value", value);
    return op;
  }

  private static Map<String, Object> numbered(Event event, int index) {
    Map<String, Object> op = event.fields().get();
    op.put("time", nanos(event.time()));
    op.put("index", index);
    return op;
  }

  private static long nanos(long micros) {
    return TimeUnit.MICROSECONDS.toNanos(micros);
  }
}
