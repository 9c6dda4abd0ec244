package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Pairs Jepsen's invocations and completions into transactions. As for Elle, the order of the
 * operations is the order in time. A file from {@link JepsenWriter} starts with snbkit's header,
 * and then keeps its own clock and its final reads.
 */
final class JepsenReader {
  /** An operation without an invocation may have begun before every other. */
  private static final long UNKNOWN_START = -1;

  private final OpSource source;
  private final JepsenSteps steps;
  private final NemesisFaults faults = new NemesisFaults();
  private final OpenInvocations invoked = new OpenInvocations();
  private final Map<Long, Long> sessionEnds = new HashMap<>();
  private final List<RecordedTransaction> transactions = new ArrayList<>();
  // The values are the keys again, so that all transactions of a node share one string.
  private final Map<String, String> nodes = new LinkedHashMap<>();
  private @Nullable HistoryHeader header;
  private @Nullable JepsenOp firstWithoutValue;
  // This is the operation that a refusal is about, or null while the source is parsing.
  private @Nullable JepsenOp blamed;

  private JepsenReader(OpSource source) {
    this.source = source;
    steps = new JepsenSteps(source);
  }

  static HistoryFile read(Path file, OpSource source, IntConsumer transactionsRead)
      throws IOException {
    return new JepsenReader(source).read(file, transactionsRead);
  }

  private HistoryFile read(Path file, IntConsumer transactionsRead) throws IOException {
    long count = 0;
    try {
      while (source.advance()) {
        add(JepsenOp.of(source.value(), count++, source.line()));
        blamed = null;
        transactionsRead.accept(transactions.size());
      }
      finish(count);
    } catch (InvalidArgumentException e) {
      throw TextFiles.atLine(
          file, blamed == null ? source.line() : blamed.line(), e.getMessage(), e);
    } catch (StackOverflowError e) {
      // The EDN parser recurses for brackets and for tags, and has no limit of its own.
      throw TextFiles.atLine(file, source.line(), OpSource.TOO_DEEP, null);
    }
    if (header != null) {
      return header.with(file, transactions, steps.spelling());
    }
    List<String> names = List.copyOf(nodes.keySet());
    return new HistoryFile(
        null, new History(transactions, names, faults.until(count), true, steps.spelling()));
  }

  private void add(JepsenOp op) {
    if (op.function().equals(HistoryHeader.FORMAT)) {
      if (op.position() > 0) {
        throw new InvalidArgumentException(
            "snbkit's header is not the first operation; keep one history in a file, in its order");
      }
      header = HistoryHeader.parse(RecordJson.write(asJson(op.get("value"))));
      return;
    }
    if (!isClients(op)) {
      faults.add(op);
      return;
    }
    if (op.type().equals("invoke")) {
      invoked.add(process(op), op);
    } else {
      complete(invoked.close(process(op), op), op);
    }
  }

  private @Nullable Long process(JepsenOp op) {
    return op.get("process") == null ? null : steps.number(op.get("process"));
  }

  /** Elle wants a number for a process, but to pass over a transaction could hide an anomaly. */
  private static boolean isClients(JepsenOp op) {
    Object process = op.get("process");
    if (process == null || process instanceof Number) {
      return true;
    }
    if (JepsenOp.name(process).equals(NemesisFaults.PROCESS)) {
      return false;
    }
    return op.function().equals("txn")
        || (op.get("value") instanceof List<?> value
            && value.stream().anyMatch(List.class::isInstance));
  }

  /** An invocation that never completed may take effect at any later time. */
  private void finish(long count) {
    for (JepsenOp invocation : invoked.remaining()) {
      blamed = invocation;
      if (header != null) {
        // snbkit writes a completion for every transaction.
        throw new InvalidArgumentException(OpSource.CUT_OFF);
      }
      Map<String, Object> fields = new HashMap<>(invocation.fields());
      fields.put("type", "info");
      fields.putIfAbsent("index", invocation.position());
      complete(invocation, new JepsenOp(fields, count, invocation.line()));
    }
    if (transactions.isEmpty() && firstWithoutValue != null) {
      blamed = firstWithoutValue;
      throw steps.otherWorkload("the function %s is not a transaction", firstWithoutValue.get("f"));
    }
  }

  private void complete(@Nullable JepsenOp invocation, JepsenOp op) {
    Ending ending =
        switch (op.type()) {
          case "ok" -> Ending.COMMITTED;
          case "fail" -> Ending.ABORTED;
          default -> Ending.UNKNOWN;
        };
    boolean committed = ending == Ending.COMMITTED;
    // A client may report a failure with the error, or nothing, in the value's place.
    JepsenOp valued =
        invocation == null || committed || op.get("value") instanceof List ? op : invocation;
    if (valued.get("value") == null && (invocation == null || invocation.get("value") == null)) {
      // A test's clients may also set things up, or wait.
      firstWithoutValue = requireNonNullElse(firstWithoutValue, op);
      return;
    }
    String name = JepsenOp.name(op.get("node"));
    if (name.isEmpty() && invocation != null) {
      name = JepsenOp.name(invocation.get("node"));
    }
    String node = name.isEmpty() ? null : nodes.computeIfAbsent(name, same -> same);
    if (header != null) {
      transactions.add(saved(requireNonNullElse(invocation, op), op, node, ending));
      return;
    }
    blamed = valued;
    transactions.add(
        new RecordedTransaction(
            requireNonNullElse(JepsenOp.whole(op.get("index")), op.position()),
            session(invocation, op),
            node,
            ending,
            false,
            invocation == null ? UNKNOWN_START : invocation.position(),
            op.position(),
            steps.of(valued.get("value"), committed, step -> op.position())));
  }

  /** A transaction that began before its process's last one ended is not part of that session. */
  private @Nullable Long session(@Nullable JepsenOp invocation, JepsenOp op) {
    Long process = process(op);
    if (process == null
        || (invocation != null && invocation.position() < sessionEnds.getOrDefault(process, 0L))) {
      return null;
    }
    sessionEnds.put(process, op.position());
    return process;
  }

  /** Takes the fields that {@link JepsenWriter} adds for snbkit. */
  private RecordedTransaction saved(
      JepsenOp invocation, JepsenOp op, @Nullable String node, Ending ending) {
    long start = micros(invocation.get("time"));
    long end = micros(op.get("time"));
    if (end < start) {
      throw new InvalidArgumentException(
          "the transaction ends before it starts; correct its times");
    }
    List<?> times = op.get("at") instanceof List<?> given ? given : List.of();
    List<Access> accesses =
        steps.of(
            op.get("value"),
            ending == Ending.COMMITTED,
            step -> step < times.size() ? micros(times.get(step)) : end);
    return new RecordedTransaction(
        requireNonNullElse(JepsenOp.whole(op.get("id")), op.position()),
        JepsenOp.whole(op.get("client")),
        node,
        ending,
        op.get("failed") instanceof Boolean failed ? failed : null,
        Boolean.TRUE.equals(op.get("last")),
        start,
        end,
        accesses);
  }

  private long micros(@Nullable Object time) {
    Long nanos = JepsenOp.whole(time);
    if (nanos == null) {
      throw new InvalidArgumentException(
          "the time is %s; give whole nanoseconds, or remove snbkit's header to judge by the order alone"
              .formatted(Display.cut(source.spell(time))));
    }
    return TimeUnit.NANOSECONDS.toMicros(nanos);
  }

  private static Object asJson(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> fields = JepsenOp.named(map);
      fields.replaceAll((name, field) -> asJson(field));
      return fields;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(JepsenReader::asJson).toList();
    }
    return value instanceof Number || value instanceof Boolean || value instanceof String
        ? value
        : JepsenOp.name(value);
  }
}
