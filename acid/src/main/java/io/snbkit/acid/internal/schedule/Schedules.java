package io.snbkit.acid.internal.schedule;

import static io.snbkit.acid.internal.run.Steps.add;
import static io.snbkit.acid.internal.run.Steps.addToEdges;
import static io.snbkit.acid.internal.run.Steps.append;
import static io.snbkit.acid.internal.run.Steps.incoming;
import static io.snbkit.acid.internal.run.Steps.newItem;
import static io.snbkit.acid.internal.run.Steps.read;
import static io.snbkit.acid.internal.run.Steps.write;
import static io.snbkit.acid.internal.run.Steps.writeBack;
import static io.snbkit.acid.internal.schedule.Script.A;
import static io.snbkit.acid.internal.schedule.Script.B;
import static io.snbkit.acid.internal.schedule.Script.C;
import static io.snbkit.sdk.transaction.Step.COMMIT;
import static io.snbkit.sdk.transaction.Step.ROLLBACK;

import io.snbkit.sdk.transaction.Item;
import java.util.List;
import java.util.stream.Stream;

/** Defines the 17 fixed schedules, and the three whose commits race. */
public final class Schedules {
  private static final long ONE_EDGE = 1;

  static final Schedule COMMITS =
      new Schedule(
          "Commit",
          "an effect of a committed transaction is missing",
          it -> threeEffects(it).then(A, COMMIT),
          (it, trace) -> trace.committed(A) && !SerialReplay.finalStateFits(it, trace));

  private static final List<Schedule> FIXED =
      List.of(
          COMMITS,
          new Schedule(
              "Rollback",
              "an effect of a transaction that rolled back remains",
              it -> threeEffects(it).then(A, ROLLBACK),
              (it, trace) -> !SerialReplay.finalStateFits(it, trace)),
          new Schedule(
              "G0",
              "dirty write: two items have A's and B's changes in opposite orders",
              it ->
                  new Script()
                      .then(A, append(it.x(), it.a()))
                      .then(B, append(it.x(), it.b()), append(it.y(), it.b()), COMMIT)
                      .then(A, append(it.y(), it.a()), COMMIT),
              (it, trace) ->
                  trace.committed(A, B)
                      && Stream.of(List.of(it.a(), it.b()), List.of(it.b(), it.a()))
                          .allMatch(
                              List.of(trace.after(it.x()).list(), trace.after(it.y()).list())
                                  ::contains)),
          new Schedule(
              "G1a",
              "aborted read: B saw a value or an edge that A then rolled back",
              it ->
                  new Script()
                      .then(
                          A,
                          write(it.x(), it.v2()),
                          newItem(Item.edge(it.y(), it.unliked()), it.a()))
                      .then(B, read(it.x()), incoming(it.unliked()))
                      .then(A, ROLLBACK)
                      .then(B, read(it.x()), incoming(it.unliked()), COMMIT),
              (it, trace) -> trace.saw(B).contains(it.v2()) || trace.saw(B).contains(ONE_EDGE)),
          new Schedule(
              "G1b",
              "intermediate read: B saw a value that A replaced before it committed",
              it ->
                  new Script()
                      .then(A, write(it.x(), it.v2()))
                      .then(B, read(it.x()))
                      .then(A, write(it.x(), it.v3()), COMMIT)
                      .then(B, COMMIT),
              (it, trace) -> trace.saw(B).contains(it.v2())),
          new Schedule(
              "G1c",
              "circular information flow: A and B each saw the other's write",
              it ->
                  new Script()
                      .then(A, write(it.x(), it.v2()))
                      .then(B, write(it.y(), it.v3()))
                      .then(A, read(it.y()))
                      .then(B, read(it.x()))
                      .then(A, COMMIT)
                      .then(B, COMMIT),
              (it, trace) -> trace.saw(A).contains(it.v3()) && trace.saw(B).contains(it.v2())),
          new Schedule(
              "IMP",
              "item-many-preceders: A read one item twice and got two values",
              it ->
                  new Script()
                      .then(A, read(it.x()))
                      .then(B, write(it.x(), it.v2()), COMMIT)
                      .then(A, read(it.x()), COMMIT),
              Schedules::aSawTwoValues),
          new Schedule(
              "PMP",
              "predicate-many-preceders: A counted the same edges twice and got two numbers",
              it -> newLike(it).then(A, incoming(it.liked()), COMMIT),
              Schedules::aSawTwoValues),
          new Schedule(
              "PMP-write",
              "A's update or second count took in an edge that its first count did not",
              it ->
                  newLike(it).then(A, addToEdges(it.liked(), it.a()), incoming(it.liked()), COMMIT),
              (it, trace) ->
                  aSawTwoValues(it, trace)
                      || builtOnUnseen(it, trace, ONE_EDGE, Item.edge(it.y(), it.liked()))),
          new Schedule(
              "OTV",
              "observed transaction vanishes: B saw one of A's writes, and then missed the other",
              it ->
                  new Script()
                      .then(A, write(it.x(), it.v2()))
                      .then(B, read(it.x()), read(it.y()))
                      .then(A, write(it.y(), it.v2()), COMMIT)
                      .then(B, read(it.x()), read(it.y()), COMMIT),
              (it, trace) -> wentBack(trace.saw(B), List.of(it.v1(), it.v2()))),
          new Schedule(
              "OTV-3",
              "observed transaction vanishes: C read an older version after a newer one",
              it ->
                  new Script()
                      .then(A, write(it.x(), it.v2()), write(it.y(), it.v2()))
                      .then(B, write(it.x(), it.v3()))
                      .then(A, COMMIT)
                      .then(C, read(it.x()), read(it.y()))
                      .then(B, write(it.y(), it.v3()), COMMIT)
                      .then(C, read(it.x()), read(it.y()), COMMIT),
              (it, trace) -> wentBack(trace.saw(C), versionOrder(it, trace))),
          new Schedule(
              "FR",
              "fractured read: A saw one of B's two writes and not the other",
              it -> bothReplaced(it).then(A, read(it.y()), COMMIT),
              Schedules::aSawTwoValues),
          new Schedule(
              "FR-write",
              "A built on one of B's two writes and did not see the other",
              it -> bothReplaced(it).then(A, add(it.y(), it.a()), read(it.y()), COMMIT),
              (it, trace) ->
                  trace.saw(A).equals(List.of(it.v1(), it.v2() + it.a()))
                      || trace.saw(A).equals(List.of(it.v2(), it.v1() + it.a()))
                      || builtOnUnseen(it, trace, it.v1(), it.y())),
          new Schedule(
              "LU-1",
              "lost update: a committed increment is missing",
              it ->
                  new Script()
                      .then(A, add(it.x(), it.a()))
                      .then(B, add(it.x(), it.b()))
                      .then(A, COMMIT)
                      .then(B, COMMIT),
              Schedules::lostAnIncrement),
          new Schedule(
              "LU-rw",
              "lost update: A and B both read, raised and wrote back one value, and one raise is"
                  + " gone",
              it ->
                  new Script()
                      .then(A, read(it.x()))
                      .then(B, read(it.x()))
                      .then(A, writeBack(it.x(), it.a()))
                      .then(B, writeBack(it.x(), it.b()))
                      .then(A, COMMIT)
                      .then(B, COMMIT),
              Schedules::lostAnIncrement),
          new Schedule(
              "WS",
              "write skew: A and B each changed what the other had read, and both committed",
              it ->
                  new Script()
                      .then(A, read(it.x()), read(it.y()))
                      .then(B, read(it.x()), read(it.y()))
                      .then(A, write(it.x(), it.v2()))
                      .then(B, write(it.y(), it.v3()))
                      .then(A, COMMIT)
                      .then(B, COMMIT),
              (it, trace) -> bothSaw(trace, List.of(it.v1(), it.v1()))),
          new Schedule(
              "WS-pred",
              "write skew on a predicate: A and B each found no edge, added one, and committed",
              it ->
                  new Script()
                      .then(A, incoming(it.unliked()))
                      .then(B, incoming(it.unliked()))
                      .then(A, newItem(Item.edge(it.x(), it.unliked()), it.a()))
                      .then(B, newItem(Item.edge(it.y(), it.unliked()), it.b()))
                      .then(A, COMMIT)
                      .then(B, COMMIT),
              (it, trace) -> bothSaw(trace, List.of(0L))));

  public static final List<Schedule> ALL =
      Stream.concat(
              FIXED.stream(),
              Stream.of(
                  fixed("LU-rw").racing("LU-race"),
                  fixed("WS").racing("WS-race"),
                  fixed("WS-pred").racing("WS-pred-race")))
          .toList();

  private Schedules() {}

  private static Schedule fixed(String name) {
    return FIXED.stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
  }

  private static Script threeEffects(ScheduleItems it) {
    return new Script()
        .then(A, append(it.x(), it.a()), newItem(it.absent(), it.v2()))
        .then(A, newItem(Item.edge(it.x(), it.absent()), it.v3()));
  }

  private static Script newLike(ScheduleItems it) {
    return new Script()
        .then(A, incoming(it.liked()))
        .then(B, newItem(Item.edge(it.y(), it.liked()), it.v2()), COMMIT);
  }

  private static Script bothReplaced(ScheduleItems it) {
    return new Script()
        .then(A, read(it.x()))
        .then(B, write(it.x(), it.v2()), write(it.y(), it.v2()), COMMIT);
  }

  private static boolean aSawTwoValues(ScheduleItems unused, ScheduleTrace trace) {
    return trace.saw(A).stream().distinct().count() > 1;
  }

  /** Tells whether A first saw the state before B, and yet added to the value that B wrote. */
  private static boolean builtOnUnseen(
      ScheduleItems it, ScheduleTrace trace, long beforeB, Item raised) {
    return trace.saw(A).indexOf(beforeB) == 0 && trace.after(raised).value() == it.v2() + it.a();
  }

  private static boolean bothSaw(ScheduleTrace trace, List<Long> values) {
    return trace.saw(A).equals(values) && trace.saw(B).equals(values);
  }

  /** A backend that does not make B wait may order B before A. */
  private static List<Long> versionOrder(ScheduleItems it, ScheduleTrace trace) {
    boolean aIsLast =
        trace.committed(A, B)
            && Stream.of(it.x(), it.y()).allMatch(item -> trace.after(item).value() == it.v2());
    return aIsLast ? List.of(it.v1(), it.v3(), it.v2()) : List.of(it.v1(), it.v2(), it.v3());
  }

  private static boolean wentBack(List<Long> seen, List<Long> versions) {
    List<Integer> ages = seen.stream().filter(versions::contains).map(versions::indexOf).toList();
    return !ages.equals(ages.stream().sorted().toList());
  }

  private static boolean lostAnIncrement(ScheduleItems it, ScheduleTrace trace) {
    long due = it.v1() + (trace.committed(A) ? it.a() : 0) + (trace.committed(B) ? it.b() : 0);
    return trace.after(it.x()).value() < due;
  }
}
